id: "cad1853157d9"
repo: jax-ml/jax
slug: out-of-memory-in-vmem
writtenBy: model
errorMessage: "Ran out of memory in memory space vmem"
wordings:
  - "Scoped allocation with size {size} and limit {limit} exceeded scoped vmem limit"
  - "Used {used} of {capacity} vmem. Exceeded vmem capacity by {excess}"
errorClass: JaxRuntimeError
needs: a TPU
compare: memory
documentation: >-
  One operation needs more VMEM than the TPU compiler allows it. VMEM is the small on-chip memory
  where a TPU kernel keeps its current blocks, scratch buffers and
  temporaries; it is separate from the gigabytes of HBM. "Scoped allocation with size 18.00M and
  limit 16.00M" refers to a budget that can be raised, while "Exceeded vmem capacity" compares
  against all that the chip has.
triggerScenarios: >-
  Blocks are too large, bearing in mind that the pipeline normally holds two copies of each input
  and output block. The call has no `grid` and no block specs, so whole arrays are brought into
  VMEM. A very short last axis is padded to 128. Large temporaries spill out of registers.
commonSituations: >-
  Block sizes for attention or a grouped matrix product are carried over to a larger head size, to
  `float32`, or to a TPU generation with less VMEM.
solutions:
  - cause: The kernel's blocks do not fit in the core's vector memory.
    fix: >-
      Make the blocks smaller, with a `pl.BlockSpec` and a grid for every large operand, or through
      the library's block sizes. Leave whole any axis that a softmax or a norm runs over. To tile a
      contracted axis, make it the last grid axis, zero the output at its first step and add with
      `+=`.
    sign: The kernel needs 128 MiB or more, so a higher limit will not do.
    when: {size: '>=128MiB'}
  - fix: >-
      If only the scoped limit is exceeded, raise it for this kernel with
      `compiler_params=pltpu.CompilerParams(vmem_limit_bytes=...)`, where `pltpu` is
      `jax.experimental.pallas.tpu`. It cannot go beyond the chip's physical VMEM.
    only: {size: <128MiB}
  - >-
    Keep blocks in `bfloat16` where the accuracy suffices, and arrange the data so that a long axis
    comes last and little is lost to padding.
  - >-
    If the operation named in the message is not a Pallas kernel, XLA chose the sizes itself. Try a
    newer `libtpu` or a different shape for that operation, and report it.
references:
  - https://github.com/keras-team/keras-io/pull/2284
  - https://github.com/pytorch/xla/pull/9346
  - https://github.com/pytorch/xla/issues/8429
  - https://github.com/vllm-project/tpu-inference/issues/2803
tags: [pallas, tpu]
backgroundTag: out-of-memory

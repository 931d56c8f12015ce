id: "4d127e5107f5"
repo: jax-ml/jax
slug: mosaic-failed-to-compile-tpu-kernel
writtenBy: model
errorMessage: "Mosaic failed to compile TPU kernel: {reason}"
wordings:
  - "Internal TPU kernel compiler error: {reason}\n{details}\n\nPlease report a bug at: https://github.com/google/jax/issues/new?assignees=apaszke"
  - "Mosaic failed to compile TPU kernel: unsupported shape cast"
  - "Mosaic failed to compile TPU kernel: Not implemented: unsupported layout change"
errorClass: JaxRuntimeError
needs: a TPU
documentation: >-
  Pallas lowered the kernel, but Mosaic, the kernel compiler inside `libtpu`, could not compile it
  for this TPU generation. The text after the colon is the actual reason. If "The MLIR
  operation involved" follows, it shows the failing operation with its shapes and dtypes, as in
  `vector<8x128x2xbf16>`. JAX raises the error as `MosaicError` when it can recover the line of the
  kernel.
triggerScenarios: >-
  An operation is not available for that dtype on that chip, such as a `bfloat16` matrix product on
  TPU v3. A block, slice or reshape does not line up with the tiles in which the last two axes are
  stored. The installed compiler predates the feature.
commonSituations: >-
  An attention kernel tuned for one TPU generation or one head size is used with another.
solutions:
  - cause: The chip lacks this operation for this dtype.
    fix: >-
      Cast floats to `jnp.float32` and integers to `jnp.int32` just before that operation, and back
      afterwards. The temporaries take more VMEM.
    sign: The reason names a narrow dtype.
    when:
      value: reason
      holds: [bf16, bfloat16, i8, i16, int8]
      unless:
        - {value: reason, holds: [tiling, align*, layout*, shape cast]}
        - {text: [shape cast, layout change]}
  - cause: A block, slice or reshape does not line up with the TPU's tiles.
    fix: >-
      Pad the last axis to a multiple of 128 and the one before it to a multiple of 8 (16 for
      `bfloat16`), and do reshapes of those axes outside the kernel. The padding is computed on like
      real data, so mask it before a softmax, a mean or a maximum, and cut it off the result.
    sign: The reason is about tiling, alignment, layout or a shape cast.
    when:
      - {value: reason, holds: [tiling, align*, layout*, shape cast]}
      - {text: [unsupported shape cast, unsupported layout change]}
  - >-
    Upgrade JAX and `libtpu` together with `pip install -U "jax[tpu]"`, because many such gaps are
    closed over time.
  - >-
    If the kernel comes with a model library, switch that layer to its plain XLA implementation, at
    some cost in speed and memory.
preventionTips:
  - >-
    A successful run with `interpret=True` says nothing about this error, since Mosaic is never
    called. Compile each new shape and dtype on the chip you will deploy to.
references:
  - https://github.com/jax-ml/jax/issues/23989
  - https://github.com/jax-ml/jax/issues/30104
  - https://github.com/jax-ml/jax/issues/29520
  - https://github.com/sgl-project/sglang-jax/issues/1546
tags: [pallas, tpu]
backgroundTag: unsupported-in-kernel

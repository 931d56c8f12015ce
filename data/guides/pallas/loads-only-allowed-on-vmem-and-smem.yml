id: "889f5af0d62d"
repo: jax-ml/jax
slug: loads-only-allowed-on-vmem-and-smem
writtenBy: model
errorMessage: "Loads are only allowed on VMEM and SMEM references.{extra}"
errorClass: ValueError
documentation: >-
  A TPU computes only on data in its on-chip memories, and the kernel read from a ref that is
  somewhere else. With `memory_space=pl.ANY` or HBM, Pallas skips its automatic copy and gives you a
  handle to the array in main memory, good only as the source or target of a copy. The example is
  lowered for a TPU and run in interpret mode.
triggerScenarios: >-
  An input was given `pl.ANY` to save VMEM, and the kernel still reads it with `x_ref[...]`.
solutions:
  - >-
    Drop `memory_space` from the `pl.BlockSpec` and describe the part you need with a block shape
    and an index map, so that Pallas does the copying.
  - >-
    Copy the part you need into a VMEM scratch buffer with `pltpu.sync_copy`, and read the buffer.
    The kernel waits during the copy; `pltpu.make_async_copy` lets you overlap it with other work.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  def head(x_ref, o_ref):
      o_ref[...] = x_ref[:8, :] + 1

  x = jnp.ones((64, 128))

  def build(spec, **options):
      return jax.jit(pl.pallas_call(head, jax.ShapeDtypeStruct((8, 128), x.dtype),
                                    grid=(1,), in_specs=[spec], **options))

  # before
  build(pl.BlockSpec(memory_space=pl.ANY)).trace(x).lower(lowering_platforms=("tpu",))

  # after
  first_rows = pl.BlockSpec((8, 128), lambda i: (0, 0))
  build(first_rows).trace(x).lower(lowering_platforms=("tpu",))
  assert (build(first_rows, interpret=True)(x) == 2).all()
tags: [pallas, tpu]
backgroundTag: kernel-memory-space

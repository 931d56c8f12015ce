id: "91a743a04333"
repo: jax-ml/jax
slug: tpu-block-shape-divisible-by-8-and-128
writtenBy: model
errorMessage: "The Pallas TPU lowering currently requires that the last two dimensions of your block shape are divisible by 8 and 128 respectively, or be equal to the respective dimensions of the overall array. {extra}Block spec for {origin} in pallas_call {kernel} has block shape {block_shape}, array shape {array_shape}, and index_map {index_map}, in memory space {memory_space}."
wordings:
  - "The Pallas TPU lowering currently requires that the last two dimensions of your block shape are divisible by 8 and 128 respectively, or be equal to the respective dimensions of the overall array. {details}"
errorClass: ValueError
documentation: >-
  A TPU stores the last two axes of an array in tiles of 8 by 128 elements, and a block has to
  consist of whole tiles unless it spans the entire axis. The message names the operand and prints
  its block shape next to its array shape; compare their last two entries. A squeezed axis (`None`)
  counts as size 1. The example is lowered for a TPU but run only in interpret mode.
triggerScenarios: >-
  The block is a single row, `(1, n)` or `(None, n)`. Block sizes such as 32 or 64 come from a GPU
  kernel. A heads axis is second to last and is taken one head at a time.
solutions:
  - >-
    Make the block's second-to-last size a multiple of 8 and its last size a multiple of 128, or
    equal to the array's, and shrink the grid to match. The kernel has to handle the larger block.
  - >-
    To take one row or head per step, move that axis out of the last two, for example by reshaping
    `(rows, n)` to `(rows, 1, n)` with block `(None, 1, n)`. Short trailing axes can waste memory on
    padding.
  - >-
    For a few scalars per step, pass the whole array with `pl.BlockSpec(memory_space=pltpu.SMEM)`
    and index it by `pl.program_id`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  x = jnp.ones((32, 128))

  def normalize(x_ref, o_ref):
      o_ref[...] = x_ref[...] / x_ref[...].sum(axis=1, keepdims=True)

  def build(rows, **options):
      spec = pl.BlockSpec((rows, 128), lambda i: (i, 0))
      return jax.jit(pl.pallas_call(normalize, jax.ShapeDtypeStruct(x.shape, x.dtype),
                                    grid=(32 // rows,), in_specs=[spec], out_specs=spec, **options))

  # before
  build(rows=1).trace(x).lower(lowering_platforms=("tpu",))

  # after
  build(rows=8).trace(x).lower(lowering_platforms=("tpu",))
  assert jnp.allclose(build(rows=8, interpret=True)(x), 1 / 128)
tags: [pallas, tpu]
backgroundTag: kernel-block-spec

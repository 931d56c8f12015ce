id: "ea9982493095"
repo: jax-ml/jax
slug: cannot-do-int-indexing-on-tpu
writtenBy: model
errorMessage: "Cannot do int indexing on TPU"
errorClass: ValueError
documentation: >-
  Despite the wording, a single integer index is fine. What the TPU lowering rejects is indexing a
  ref with an array of integers, because its loads and stores work on slices rather than on lists of
  addresses. The example is only lowered for a TPU; its values come from interpret mode.
triggerScenarios: >-
  A contiguous range is written Triton-style, as `x_ref[start + jnp.arange(n)]`. Rows are looked up
  with `table_ref[ids]`.
solutions:
  - >-
    If the indices are consecutive, use a slice: `x_ref[pl.ds(start, n), :]`. `start` may be traced,
    but `n` must be a Python integer.
  - >-
    For arbitrary rows, keep the indices in SMEM and loop over them, loading
    `table_ref[pl.ds(ids_ref[i], 1), :]` each time. That is one load for each row.
  - >-
    Do the lookup before the kernel with `table[ids]`, which materializes the gathered rows in main
    memory.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  x = jnp.arange(16 * 128.0).reshape(16, 128)

  def build(kernel, **options):
      return jax.jit(pl.pallas_call(kernel, jax.ShapeDtypeStruct((8, 128), x.dtype), **options))

  # before
  def lower_half(x_ref, o_ref):
      o_ref[...] = x_ref[8 + jnp.arange(8), :]

  build(lower_half).trace(x).lower(lowering_platforms=("tpu",))

  # after
  def lower_half(x_ref, o_ref):
      o_ref[...] = x_ref[pl.ds(8, 8), :]

  build(lower_half).trace(x).lower(lowering_platforms=("tpu",))
  assert (build(lower_half, interpret=True)(x) == x[8:]).all()
tags: [pallas, tpu, indexing]
backgroundTag: unsupported-in-kernel

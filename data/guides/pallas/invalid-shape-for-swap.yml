id: "6fca1c3fdd5c"
repo: jax-ml/jax
slug: invalid-shape-for-swap
writtenBy: model
errorMessage: "Invalid shape for `swap`. Ref shape: {ref_shape}. Expected shape: {expected_shape}. Value shape: {value_shape}. Transforms: {transforms}. "
wordings:
  - "Invalid shape for `swap`. Ref shape: {ref_shape}. Expected shape: {expected_shape}. Value shape: {value_shape}. Indices: {indices}. "
errorClass: ValueError
documentation: >-
  `swap` is the operation behind `ref[...] = value`, and the value does not fit the place it is
  written to; it is not broadcast as it would be in NumPy. "Ref shape" is the whole ref, which in a
  kernel is one block; "Expected shape" is the part that your index selects; "Value shape" is what
  you assigned.
triggerScenarios: >-
  A reduction dropped an axis that the output still has. The inputs are blocked but `out_specs` was
  left out, so the output ref is the entire array. `out_shape` was copied from an input although the
  kernel changes the shape.
solutions:
  - cause: >-
      The value being stored does not have the shape of the ref, or of the part that is indexed.
    fix: >-
      If the value is what one grid step should produce, correct `out_shape` or the block in
      `out_specs` to match. If it only lacks an axis of size 1, pass `keepdims=True` to the
      reduction. Broadcasting it would fill the whole block with copies.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  x = jnp.ones((4, 3))
  out_shape = jax.ShapeDtypeStruct((4, 1), x.dtype)

  # before
  def row_sums(x_ref, o_ref):
      o_ref[...] = x_ref[...].sum(axis=1)

  pl.pallas_call(row_sums, out_shape, interpret=True)(x)

  # after
  def row_sums(x_ref, o_ref):
      o_ref[...] = x_ref[...].sum(axis=1, keepdims=True)

  assert pl.pallas_call(row_sums, out_shape, interpret=True)(x).tolist() == [[3.0]] * 4
tags: [refs, pallas]
backgroundTag: shape-mismatch

id: "3cf1f6f7cc0b"
repo: jax-ml/jax
slug: index-map-returns-wrong-number-of-values
writtenBy: model
errorMessage: "Index map function {function} for {origin} must return {expected} values to match block_shape={block_shape}. Currently returning {actual} values:"
wordings:
  - "Index map function {function} for {origin} must return {expected} values to match block_shape={block_shape}. Currently returning {actual} values."
errorClass: ValueError
documentation: >-
  An index map takes one argument for each axis of the grid and returns one block index for each
  axis of the array. This one's result has a different length from the block shape. The message
  gives the file and line where the map is defined.
triggerScenarios: >-
  The map returns just the grid index and omits the axes that are not split. It skips an axis marked
  `None`. It passes on all the indices of a three-axis matrix product grid to a two-axis operand.
solutions:
  - cause: The index map does not return one index for each axis of the block.
    fix: >-
      Return an index for every entry of the block shape, with `0` for an axis that the block covers
      whole. The indices count blocks, not elements. Accept all grid axes and return those that
      apply, as in `lambda i, j, k: (i, k)`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  def center(x_ref, o_ref):
      o_ref[...] = x_ref[...] - x_ref[...].mean(axis=1, keepdims=True)

  x = jnp.arange(12.0).reshape(4, 3)

  def run(spec):
      return pl.pallas_call(center, jax.ShapeDtypeStruct(x.shape, x.dtype), grid=(2,),
                            in_specs=[spec], out_specs=spec, interpret=True)(x)

  # before
  run(pl.BlockSpec((2, 3), lambda i: (i,)))

  # after
  y = run(pl.BlockSpec((2, 3), lambda i: (i, 0)))
  assert jnp.allclose(y, jnp.array([-1.0, 0.0, 1.0]), atol=1e-5)
tags: [pallas]
backgroundTag: kernel-block-spec

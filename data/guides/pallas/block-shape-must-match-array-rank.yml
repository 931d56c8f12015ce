id: "ae6a34713944"
repo: jax-ml/jax
slug: block-shape-must-match-array-rank
writtenBy: model
errorMessage: "Block shape for {origin} (= {block_shape}) must have the same number of dimensions as the array shape {array_shape}."
errorClass: ValueError
documentation: >-
  A `pl.BlockSpec` cuts an array along all of its axes, so its block shape needs one entry for each,
  including axes that the kernel should not see. The message begins with the input or output
  concerned and gives both shapes.
triggerScenarios: >-
  The array gained a batch axis that the spec does not mention. One spec is shared by a matrix and a
  vector. `in_specs` is in a different order from the arguments.
solutions:
  - cause: The block shape does not have one entry for each axis of the array.
    fix: >-
      Give the block shape and the index map one entry for each axis. `None` in the block shape
      takes one element and hides that axis from the kernel. For a batch axis, you can instead
      `jax.vmap` the function that `pl.pallas_call` returns.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  def transpose(x_ref, o_ref):
      o_ref[...] = x_ref[...].T

  x = jnp.arange(48.0).reshape(3, 4, 4)

  def run(spec):
      return pl.pallas_call(transpose, jax.ShapeDtypeStruct(x.shape, x.dtype), grid=(3,),
                            in_specs=[spec], out_specs=spec, interpret=True)(x)

  # before
  run(pl.BlockSpec((4, 4), lambda b: (0, 0)))

  # after
  y = run(pl.BlockSpec((None, 4, 4), lambda b: (b, 0, 0)))
  assert (y == x.swapaxes(1, 2)).all()
tags: [pallas]
backgroundTag: kernel-block-spec

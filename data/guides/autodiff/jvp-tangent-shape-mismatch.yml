id: "3af82765c25b"
repo: jax-ml/jax
slug: jvp-tangent-shape-mismatch
writtenBy: model
errorMessage: "jvp called with different primal and tangent shapes;Got primal shape {primal} and tangent shape as {tangent}"
errorClass: ValueError
compare: shapes
documentation: >-
  A tangent says how far each element of an input moves, so it has that input's shape. `jax.jvp`
  does not broadcast it.
triggerScenarios: >-
  A scalar `1.0` as the direction for an array. A tangent shaped like the output, as `jax.vjp` would
  want. Several directions stacked into a matrix.
solutions:
  - fix: >-
      Build the tangent in the input's shape, for example `jnp.ones_like(x)` to move all elements
      together. For a stack of directions, use `jax.vmap(lambda v: jax.jvp(f, (x,),
      (v,))[1])(directions)`. If your vector has the shape of the output, use `jax.vjp`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.array([1.0, 2.0, 3.0])

  # before
  jax.jvp(jnp.square, (x,), (1.0,))

  # after
  _, slopes = jax.jvp(jnp.square, (x,), (jnp.ones_like(x),))
  assert slopes.tolist() == [2.0, 4.0, 6.0]
tags: [autodiff]
backgroundTag: shape-mismatch

id: "d4182191acac"
repo: jax-ml/jax
slug: linearized-function-tangent-mismatch
writtenBy: model
errorMessage: "linearized function called on tangent values inconsistent with the original primal values:\nGot tangent aval {tangent_aval} for primal aval {primal_aval} but expected {expected_tangent_aval}.{extra_msg}"
errorClass: ValueError
compare: shapes
documentation: >-
  The function returned by `jax.linearize` takes tangents with the shapes and dtypes of the point
  where you linearised. The message gives the tangent that arrived, the original input and the
  tangent type expected for it.
triggerScenarios: >-
  A matrix of directions is passed at once. A solver supplies a flattened or column vector. The
  tangent has another precision, or is made of integers.
solutions:
  - fix: >-
      For several directions, map the linear function over them with `jax.vmap`. For one direction,
      convert it with `v.reshape(x.shape).astype(x.dtype)`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.array([1.0, 2.0])
  _, f_jvp = jax.linearize(lambda x: x**2, x)
  directions = jnp.eye(2)

  # before
  f_jvp(directions)

  # after
  assert jax.vmap(f_jvp)(directions).tolist() == [[2.0, 0.0], [0.0, 4.0]]
tags: [autodiff]
backgroundTag: shape-mismatch

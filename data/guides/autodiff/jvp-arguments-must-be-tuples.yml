id: "94996966a647"
repo: jax-ml/jax
slug: jvp-arguments-must-be-tuples
writtenBy: model
errorMessage: "primal and tangent arguments to jax.jvp must be tuples or lists; found {primals_type} and {tangents_type}."
errorClass: TypeError
symptoms:
  - jvp fails when I pass a single array
  - Jacobian-vector product of a one-argument function is rejected
  - directional derivative does not accept bare x and v
documentation: >-
  `jax.jvp` takes the function's whole argument list as one sequence and the matching directions as
  another. That holds even for a function of one argument. The message gives the two types that it
  received.
triggerScenarios: >-
  Passing a bare array or parameter dictionary. Writing `(x)`, which is not a tuple without the
  comma.
solutions:
  - fix: >-
      Wrap each in a one-element tuple: `jax.jvp(f, (x,), (v,))`. For several arguments, list them in
      order, `jax.jvp(f, (x, y), (dx, dy))`, and close over any that you hold fixed.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  jax.jvp(jnp.square, 3.0, 1.0)

  # after
  value, slope = jax.jvp(jnp.square, (3.0,), (1.0,))
  assert (value, slope) == (9.0, 6.0)
tags: [autodiff]
backgroundTag: wrong-argument-type

id: "eb06470243c0"
repo: jax-ml/jax
slug: jax-core-get-aval-removed
writtenBy: model
errorMessage: "jax.core.get_aval was deprecated in JAX v0.8.2 and removed in JAX v0.10.0; use jax.typeof instead."
wordings:
  - "module 'jax.core' has no attribute 'get_aval'"
  - "module 'jax.core' has no attribute 'concrete_aval'"
  - "module 'jax.core' has no attribute 'raise_to_shaped'"
  - "module 'jax.interpreters.xla' has no attribute 'abstractify'"
errorClass: AttributeError
documentation: >-
  The code calls a removed helper for getting a value's abstract type, meaning its shape and dtype
  without the data. `jax.typeof` has replaced them all. `raise_to_shaped` and `concrete_aval` went
  in 0.6.0, `abstractify` left `jax.interpreters.xla` in 0.7.0, and `get_aval` went in 0.10.0.
triggerScenarios: >-
  A library that inspects its inputs or defines primitives, often with the idiom
  `raise_to_shaped(get_aval(x))`.
solutions:
  - cause: The code gets an abstract value with one of the old helpers.
    fix: >-
      Call `jax.typeof(x)`, and drop any `raise_to_shaped` around it, which has done nothing since
      0.4.36. If only the shape and dtype matter, `jax.eval_shape(lambda: x)` returns them on old
      and new releases alike.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.ones((4, 2), jnp.int32)

  # before
  aval = jax.core.get_aval(x)

  # after
  aval = jax.typeof(x)
  assert (aval.shape, aval.dtype) == ((4, 2), jnp.int32)
tags: [deprecations, tracing]
backgroundTag: removed-api

id: "116fd201b7c1"
repo: jax-ml/jax
slug: jnp-ninf-removed
writtenBy: model
errorMessage: "module 'jax.numpy' has no attribute 'NINF'"
wordings:
  - "module 'jax.numpy' has no attribute 'PZERO'"
  - "module 'jax.numpy' has no attribute 'NZERO'"
errorClass: AttributeError
documentation: >-
  The code uses `jnp.NINF`, `PZERO` or `NZERO`, constants that JAX removed in 0.4.24 after NumPy
  decided to drop them. They were plain Python floats.
triggerScenarios: >-
  Masking logits or initializing a running maximum with negative infinity, in older code.
solutions:
  - cause: The code uses one of NumPy's old constants.
    fix: >-
      Write `-jnp.inf` for `NINF`, `0.0` for `PZERO` and `-0.0` for `NZERO`. For a library that you
      cannot edit, setting `jnp.NINF = -jnp.inf` before importing it is an exact substitute.
exampleFix: |
  import jax.numpy as jnp

  logits = jnp.array([1.0, 5.0, 2.0])
  allowed = jnp.array([True, False, True])

  # before
  masked = jnp.where(allowed, logits, jnp.NINF)

  # after
  masked = jnp.where(allowed, logits, -jnp.inf)
  assert masked.argmax() == 2
tags: [deprecations, numpy]
backgroundTag: removed-api

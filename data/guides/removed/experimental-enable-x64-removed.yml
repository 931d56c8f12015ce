id: "b5a329d8ed90"
repo: jax-ml/jax
slug: experimental-enable-x64-removed
writtenBy: model
errorMessage: "cannot import name 'enable_x64' from 'jax.experimental'"
wordings:
  - "module 'jax.experimental' has no attribute 'enable_x64'"
  - "module 'jax.experimental' has no attribute 'disable_x64'"
  - "module 'jax.experimental.x64_context' has no attribute 'enable_x64'"
  - "module 'jax.experimental.x64_context' has no attribute 'disable_x64'"
  - "No module named 'jax.experimental.x64_context'"
errorClass: ImportError
documentation: >-
  The code uses `enable_x64` or `disable_x64` from `jax.experimental`, which JAX 0.9.0 removed. The
  context manager for switching 64-bit types on temporarily became `jax.enable_x64` in JAX 0.8.0.
triggerScenarios: >-
  A numerical library or test suite that runs one section in double precision.
solutions:
  - cause: The context manager is imported from its old place.
    fix: >-
      Write `with jax.enable_x64(True):`, and `with jax.enable_x64(False):` in place of
      `disable_x64()`. If the whole program needs double precision, call
      `jax.config.update("jax_enable_x64", True)` once at start-up, which works on any release.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  from jax.experimental import enable_x64

  with enable_x64():
      x = jnp.ones(2)

  # after
  with jax.enable_x64(True):
      x = jnp.ones(2)

  assert x.dtype == jnp.float64
tags: [deprecations, dtypes, config]
backgroundTag: removed-api

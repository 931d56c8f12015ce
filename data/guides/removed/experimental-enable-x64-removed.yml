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
  The context manager for switching 64-bit types on temporarily became `jax.enable_x64` in JAX
  0.8.0. The experimental `enable_x64` and `disable_x64` were removed in 0.9.0.
triggerScenarios: >-
  A numerical library or test suite that runs one section in double precision.
solutions:
  - >-
    Write `with jax.enable_x64(True):`, and `with jax.enable_x64(False):` in place of
    `disable_x64()`.
  - >-
    If the whole program needs double precision, call `jax.config.update("jax_enable_x64", True)`
    once at start-up, which works on any release.
  - >-
    For an import inside a dependency, upgrade that package or install `jax<0.9`.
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

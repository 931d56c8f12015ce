id: "8985a5633072"
repo: jax-ml/jax
slug: jax-config-module-removed
writtenBy: model
errorMessage: "No module named 'jax.config'"
wordings:
  - "'Config' object has no attribute 'config'"
  - "module 'jax.config' has no attribute 'config'"
  - "cannot import name 'config' from 'jax.config'"
  - "Accessing jax.config via the jax.config submodule is deprecated."
errorClass: ModuleNotFoundError
common: 2
documentation: >-
  `jax.config` used to be both a submodule and the configuration object inside it. Now it is only
  the object, so it cannot appear after `from` in an import. The inner `config` went in JAX 0.4.25,
  giving the "cannot import name" wording, and the submodule followed in 0.4.29.
triggerScenarios: >-
  The line `from jax.config import config`, typically at the top of a script that turns on 64-bit
  floats, or `import jax.config`.
solutions:
  - >-
    Delete the import and call `jax.config.update(...)` after a plain `import jax`. This works on
    old releases as well.
  - >-
    To leave the rest of the file untouched, change the line to `from jax import config`.
  - >-
    If a package contains the import, upgrade it or make that one-line edit in it. The last JAX that
    accepts the line is 0.4.24.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  from jax.config import config

  config.update("jax_enable_x64", True)

  # after
  jax.config.update("jax_enable_x64", True)
  assert jnp.ones(2).dtype == jnp.float64
runOn: ["0.10.2", "0.12.1"]
tags: [deprecations, config]
backgroundTag: removed-api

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
symptoms:
  - from jax.config import config fails
  - old snippet for enabling float64 fails at its import
  - cannot import the configuration after upgrading JAX
documentation: >-
  The code treats `jax.config` as a module, but it is now only the configuration object and cannot
  appear after `from` in an import. It used to be a submodule too, with that object inside it. The
  inner `config` went in JAX 0.4.25, giving the "cannot import name" wording, and the submodule
  followed in 0.4.29.
triggerScenarios: >-
  The line `from jax.config import config`, typically at the top of a script that turns on 64-bit
  floats, or `import jax.config`.
solutions:
  - cause: The script imports from `jax.config` as if it were a module.
    fix: >-
      Change the line to `from jax import config`, or delete it and call `jax.config.update(...)`
      after `import jax`. Both work on old releases too. The last JAX that accepts the line unedited
      is 0.4.24.
    install: jax<0.4.25
    example: |
      import jax
      import jax.numpy as jnp

      # before
      from jax.config import config

      config.update("jax_enable_x64", True)

      # after
      jax.config.update("jax_enable_x64", True)
      assert jnp.ones(2).dtype == jnp.float64
references:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
runOn: ["0.10.2", "0.12.1"]
tags: [deprecations, config]
backgroundTag: removed-api

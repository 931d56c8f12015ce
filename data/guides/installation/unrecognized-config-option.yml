id: "e064eb356bdc"
repo: jax-ml/jax
slug: unrecognized-config-option
writtenBy: model
errorMessage: "Unrecognized config option: {name}"
errorClass: AttributeError
documentation: >-
  `jax.config.update` accepts only options that the installed release defines. Options come and go:
  one that guards a migration is deleted when the migration ends, so a valid line can break in
  either direction of a version change.
triggerScenarios: >-
  A misspelling, a missing `jax_` prefix, or the upper-case environment variable's name. An option
  that is gone, such as `jax_array` or `jax_spmd_mode`. An option newer than your JAX, such as
  `jax_num_cpu_devices` on 0.4.
solutions:
  - >-
    Use the exact lower-case name with its prefix. `sorted(jax.config.values)` lists all that your
    release knows.
  - >-
    If the option was removed, delete the line. When a library sets it, upgrade that library.
  - >-
    If the option is newer than your release, upgrade JAX, or guard the call with `if name in
    jax.config.values`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  jax.config.update("enable_x64", True)

  # after
  jax.config.update("jax_enable_x64", True)
  assert jnp.ones(2).dtype == jnp.float64
tags: [config]
backgroundTag: invalid-configuration

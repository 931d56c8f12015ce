id: "e064eb356bdc"
repo: jax-ml/jax
slug: unrecognized-config-option
writtenBy: model
errorMessage: "Unrecognized config option: {name}"
errorClass: AttributeError
documentation: >-
  `jax.config.update` was given an option that the installed release of JAX does not define. Options
  come and go: one that guards a migration is deleted when the migration ends, so a valid line can
  break in either direction of a version change.
triggerScenarios: >-
  A misspelling, a missing `jax_` prefix, or the upper-case environment variable's name. An option
  that is gone, such as `jax_array` or `jax_spmd_mode`. An option newer than your JAX, such as
  `jax_num_cpu_devices` on 0.4.
solutions:
  - cause: The name is misspelt, or lacks its prefix.
    fix: >-
      Use the exact lower-case name, such as `jax_enable_x64`; capitals are only for the environment
      variable. `sorted(jax.config.values)` lists all that your release knows. If nothing like it is
      there, the option is from another release.
    sign: A similar name is in `jax.config.values`.
    example: |
      import jax
      import jax.numpy as jnp

      # before
      jax.config.update("enable_x64", True)

      # after
      jax.config.update("jax_enable_x64", True)
      assert jnp.ones(2).dtype == jnp.float64
  - cause: The option was removed.
    fix: >-
      Delete the line; JAX no longer has that switch. When a library sets it, upgrade that library.
    sign: The name is `jax_array` or `jax_spmd_mode`, for example.
    when: {value: name, holds: [jax_array, jax_spmd_mode]}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      jax.config.update("jax_array", True)

      # after
      assert isinstance(jnp.ones(2), jax.Array)
  - cause: The option is newer than the installed JAX.
    fix: >-
      The option takes JAX 0.5.0 or later. On 0.4, set
      `XLA_FLAGS=--xla_force_host_platform_device_count=4` before starting Python to get four CPU
      devices.
    sign: The name is `jax_num_cpu_devices`.
    when: {value: name, holds: jax_num_cpu_devices}
    install: jax>=0.5.0
    example: |
      import os
      import jax

      # before
      jax.config.update("jax_num_cpu_devices", 4)

      # after
      os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=4"
      assert jax.device_count() == 4
    runOn: ["0.4.38"]
tags: [config]
backgroundTag: invalid-configuration

id: "15aa897c25ad"
repo: jax-ml/jax
slug: config-updated-after-backend-initialized
writtenBy: model
errorMessage: "{name} config should be updated before backends are initialized i.e. before any JAX operation is executed. You should initialize this config immediately after `import jax`."
wordings:
  - "jax_num_cpu_devices config should be updated before backends are initialized i.e. before any JAX operation is executed. You should initialize this config immediately after `import jax`."
errorClass: RuntimeError
documentation: >-
  An option such as `jax_num_cpu_devices` was set after JAX had created its devices, when it can no
  longer have any effect. Creating any array or calling `jax.devices()` is enough to start the
  backends.
triggerScenarios: >-
  An array is made earlier in the script, or at the top level of an imported module. A notebook cell
  is rerun with another number, or two test files ask for different counts.
solutions:
  - cause: The option is set after something has already started a JAX backend.
    fix: >-
      Move the `jax.config.update` call directly below `import jax`, above other imports, and
      restart the interpreter. An environment variable such as `JAX_NUM_CPU_DEVICES=4` does not
      depend on import order. Under pytest, set the largest count once in `conftest.py`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  weights = jnp.ones(8)
  jax.config.update("jax_num_cpu_devices", 4)

  # after
  jax.config.update("jax_num_cpu_devices", 4)
  weights = jnp.ones(8)
  assert jax.device_count() == 4
tags: [config, cpu]
backgroundTag: wrong-state

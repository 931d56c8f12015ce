id: "effab3e34591"
repo: jax-ml/jax
slug: config-has-no-such-jax-option
writtenBy: model
errorMessage: "'Config' object has no attribute 'jax_{name}'"
errorClass: AttributeError
documentation: >-
  The code reads an option from `jax.config` that the installed release of JAX does not define.
  Options that switch between an old and a new behaviour are deleted once the new one is permanent.
triggerScenarios: >-
  A library tests a retired switch such as `jax_array` or `jax_experimental_name_stack`. Less often
  the option is newer than your JAX, or misspelt.
solutions:
  - cause: The option was retired, or is misspelt.
    fix: >-
      For a retired switch, delete the test and keep the branch for the new behaviour. In a
      dependency, upgrading it does that for you. Look for the right spelling in
      `sorted(jax.config.values)`, which lists every option of the installed release. Code that must
      span releases can read `getattr(jax.config, name, default)`, at the price of hiding typos.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.arange(3)

  # before
  devices = x.devices() if jax.config.jax_array else {x.device()}

  # after
  devices = x.devices()
  assert devices == {jax.devices()[0]}
tags: [deprecations, config]
backgroundTag: removed-api

id: "f7aa47112d56"
repo: jax-ml/jax
slug: devicearray-removed
writtenBy: model
errorMessage: "module 'jax.numpy' has no attribute 'DeviceArray'"
wordings:
  - "cannot import name 'DeviceArray' from 'jax.numpy'"
  - "module 'jax.interpreters.xla' has no attribute 'DeviceArray'"
  - "cannot import name 'DeviceArray' from 'jax.interpreters.xla'"
  - "module 'jax.interpreters.xla' has no attribute '_DeviceArray'"
  - "cannot import name '_DeviceArray' from 'jax.interpreters.xla'"
  - "module 'jax.interpreters.pxla' has no attribute 'ShardedDeviceArray'"
  - "cannot import name 'ShardedDeviceArray' from 'jax.interpreters.pxla'"
  - "module 'jaxlib.xla_extension' has no attribute 'DeviceArray'"
  - "cannot import name 'DeviceArray' from 'jaxlib.xla_extension'"
  - "module 'jaxlib.xla_extension' has no attribute 'DeviceArrayBase'"
  - "cannot import name 'DeviceArrayBase' from 'jaxlib.xla_extension'"
errorClass: AttributeError
documentation: >-
  The code names `DeviceArray` or `ShardedDeviceArray`, which JAX 0.4.1 merged into the single type
  `jax.Array`. The old names lingered as aliases and were all gone by 0.4.14.
triggerScenarios: >-
  An annotation, type alias or `isinstance` check that names one of the old classes, commonly at the
  top of an old `chex`, `dm-haiku` or `jaxline`.
solutions:
  - cause: The code names one of the old array classes.
    fix: >-
      Use `jax.Array` in annotations and `isinstance` checks; it also matches traced arrays inside
      `jax.jit`. Where the sharded class told you that an array is spread over devices, check
      `len(x.devices()) > 1`.
    example: |
      import jax
      import jax.numpy as jnp

      batch = {"image": jnp.zeros((2, 2)), "name": "cat"}

      # before
      arrays = [k for k, v in batch.items() if isinstance(v, jnp.DeviceArray)]

      # after
      arrays = [k for k, v in batch.items() if isinstance(v, jax.Array)]
      assert arrays == ["image"]
references:
  - https://github.com/google-deepmind/jaxline/issues/15
  - https://github.com/rail-berkeley/bridge_data_v2/issues/2
tags: [deprecations, numpy]
backgroundTag: removed-api

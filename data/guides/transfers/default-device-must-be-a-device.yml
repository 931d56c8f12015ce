id: "b4001afced0c"
repo: jax-ml/jax
slug: default-device-must-be-a-device
writtenBy: model
errorMessage: "jax.default_device must be passed either a Device object (e.g. `jax.devices('cpu')[0]`) or a platform name string like 'cpu' or 'gpu', got: {val}"
errorClass: ValueError
documentation: >-
  `jax.default_device` takes one device object or the bare name of a platform. The value at the end
  of the message is neither. Older releases do not accept the names at all.
triggerScenarios: >-
  A device number or a PyTorch-style string like `"cuda:0"` is passed. The list from `jax.devices()`
  is passed without picking an element. A sharding is passed.
solutions:
  - >-
    Pick one device from the list, as in `jax.devices("gpu")[1]` or `jax.devices("cpu")[0]`.
  - >-
    To spread an array over several devices, give a sharding to `jax.device_put`. The default device
    is always a single one.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  with jax.default_device(jax.devices("cpu")):
      x = jnp.ones(3)

  # after
  cpu = jax.devices("cpu")[0]
  with jax.default_device(cpu):
      x = jnp.ones(3)
  assert x.devices() == {cpu}
tags: [config]
backgroundTag: device-placement

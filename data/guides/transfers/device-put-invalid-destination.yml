id: "a267245e2580"
repo: jax-ml/jax
slug: device-put-invalid-destination
writtenBy: model
errorMessage: "`jax.device_put` only accepts `None`, `jax.sharding.Sharding`, `jax.Device`, `Format`, `jax.memory.Space` or a pytree of these values. Received invalid value: {value}"
wordings:
  - "`jax.device_put` only accepts `None`, `jax.sharding.Sharding`, `jax.Device`, `Format` or a pytree of these values. Received invalid value: {value}"
  - "`jax.device_put` only accepts `None`, `jax.sharding.Sharding`, `jax.Device`, `Layout` or a pytree of these values. Received invalid value: {value}"
errorClass: ValueError
documentation: >-
  The second argument of `jax.device_put` has to be an object that describes a placement, such as a
  device or a sharding. What it received is printed at the end.
triggerScenarios: >-
  A string such as `"cpu"` or `"cuda:0"`, as PyTorch would take. A device number. A `Mesh` with no
  spec.
solutions:
  - >-
    Look the device up first: `jax.device_put(x, jax.devices("cpu")[0])`, or `jax.devices("gpu")[i]`
    for a GPU.
  - >-
    To place an array on a mesh, pass `NamedSharding(mesh, P(...))`. An empty `P()` copies it to
    every device.
exampleFix: |
  import jax
  import numpy as np

  x = np.arange(3.0)

  # before
  jax.device_put(x, "cpu")

  # after
  assert jax.device_put(x, jax.devices("cpu")[0]).device.platform == "cpu"
tags: [transfers]
backgroundTag: wrong-argument-type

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
  - cause: >-
      The device is given as a name or a number.
    fix: >-
      Look it up first: `jax.device_put(x, jax.devices("cpu")[0])`, or `jax.devices("gpu")[i]` for a
      GPU.
    sign: >-
      The value at the end is something like `cpu`, `cuda:0` or `0`.
    example: |
      import jax
      import numpy as np

      x = np.arange(3.0)

      # before
      jax.device_put(x, "cpu")

      # after
      assert jax.device_put(x, jax.devices("cpu")[0]).device.platform == "cpu"
  - cause: A mesh was passed without a spec.
    fix: >-
      Pass `NamedSharding(mesh, P("data"))` to split the first axis, or `NamedSharding(mesh, P())`
      for a copy on every device.
    sign: The value at the end is a `Mesh`.
    when: {value: value, holds: Mesh}
    only: {value: value, holds: Mesh}
    example: |
      import jax
      import numpy as np
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))

      # before
      jax.device_put(np.arange(4), mesh)

      # after
      x = jax.device_put(np.arange(4), NamedSharding(mesh, P("data")))
      assert [shard.data.item() for shard in x.addressable_shards] == [0, 1, 2, 3]
tags: [transfers]
backgroundTag: wrong-argument-type

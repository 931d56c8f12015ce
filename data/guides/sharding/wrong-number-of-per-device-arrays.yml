id: "08b7b8bbb6a6"
repo: jax-ml/jax
slug: wrong-number-of-per-device-arrays
writtenBy: model
errorMessage: "Expected {expected} per-device arrays (this is how many devices are addressable by the sharding), but got {actual}"
errorClass: ValueError
documentation: >-
  To assemble an array, each process supplies exactly one shard for each of its own devices in the
  sharding. Devices that hold replicas each need a shard too, and devices of other hosts need none.
triggerScenarios: >-
  One array per host was passed, or one per distinct shard, or one for every device in the cluster.
solutions:
  - >-
    Make the shards by looping over `sharding.addressable_devices_indices_map(shape)`, which pairs
    each local device with its slice.
  - >-
    Use `jax.make_array_from_callback`, which runs that loop for you.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = Mesh(jax.devices(), ("data",))
  sharding = NamedSharding(mesh, P("data"))
  data = np.arange(8)

  # before
  pieces = [jax.device_put(data[:2], jax.devices()[0])]
  x = jax.make_array_from_single_device_arrays(data.shape, sharding, pieces)

  # after
  slices = sharding.addressable_devices_indices_map(data.shape)
  pieces = [jax.device_put(data[index], device) for device, index in slices.items()]
  x = jax.make_array_from_single_device_arrays(data.shape, sharding, pieces)
  assert x.tolist() == data.tolist()
tags: [sharding, distributed]
backgroundTag: length-mismatch

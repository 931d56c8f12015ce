id: "d33bb4b38ff5"
repo: jax-ml/jax
slug: expected-shard-shape-does-not-match
writtenBy: model
errorMessage: "Expected shard shape {expected} doesn't match the single device array shape {actual}. Shape of Array is {array} with sharding {sharding}"
wordings:
  - "Expected shard shape {expected} doesn't match the buffer shape {actual} for buffer: {buffer}"
errorClass: ValueError
compare: shapes
documentation: >-
  The global shape and the sharding together fix the shape of each device's shard, which is the
  first one shown. The second is the shape of a shard that you supplied.
triggerScenarios: >-
  The shape passed to `jax.make_array_from_single_device_arrays` is that of one device's or one
  host's data and not of the whole array. Or the data was cut along a different axis from the one in
  the spec.
solutions:
  - >-
    Pass the shape of the whole array over all hosts. `sharding.shard_shape(shape)` tells what each
    shard must then be.
  - >-
    Let `jax.make_array_from_process_local_data(sharding, data)` do the cutting and work out the
    global shape.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = Mesh(jax.devices(), ("data",))
  sharding = NamedSharding(mesh, P("data"))
  pieces = [jax.device_put(np.full(2, d.id), d) for d in jax.devices()]

  # before
  x = jax.make_array_from_single_device_arrays((4,), sharding, pieces)

  # after
  x = jax.make_array_from_single_device_arrays((8,), sharding, pieces)
  assert x.tolist() == [0, 0, 1, 1, 2, 2, 3, 3]
tags: [sharding, distributed]
backgroundTag: sharding-mismatch

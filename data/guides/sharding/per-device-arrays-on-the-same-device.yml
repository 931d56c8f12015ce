id: "98d536a94a45"
repo: jax-ml/jax
slug: per-device-arrays-on-the-same-device
writtenBy: model
errorMessage: "When making an array from single-device arrays, the input arrays must be from distinct devices, but got device IDs {buffer_device_ids}"
errorClass: ValueError
documentation: >-
  `jax.make_array_from_single_device_arrays` joins shards that are already in place, one on each
  local device of the sharding. It moves nothing, and at least two of these shards are on the same
  device.
triggerScenarios: >-
  A batch was cut up with `jnp.split`, which leaves all the parts on the default device.
solutions:
  - >-
    Send each shard to its own device with `jax.device_put` before joining them.
  - >-
    If you start from one host array, `jax.make_array_from_process_local_data` does the cutting and
    placing for you.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 2)
  mesh = jax.make_mesh((2,), ("x",), axis_types=(AxisType.Auto,))
  sharding = NamedSharding(mesh, P("x"))
  parts = jnp.split(jnp.arange(4), 2)

  # before
  x = jax.make_array_from_single_device_arrays((4,), sharding, parts)

  # after
  placed = [jax.device_put(p, d) for p, d in zip(parts, mesh.devices.flat)]
  x = jax.make_array_from_single_device_arrays((4,), sharding, placed)
  assert x.tolist() == [0, 1, 2, 3]
tags: [sharding]
backgroundTag: device-placement

id: "a22d6dd99126"
repo: jax-ml/jax
slug: device-put-sharded-removed
writtenBy: model
errorMessage: "jax.device_put_sharded is deprecated; use jax.device_put instead. See https://docs.jax.dev/en/latest/migrate_pmap.html#drop-in-replacements for a drop-in replacement."
errorClass: AttributeError
documentation: >-
  The code calls `jax.device_put_sharded`, which JAX 0.10.0 removed along with the old
  implementation of `jax.pmap`. It took a list with one piece per device and returned a single array
  with the pieces along a new first axis.
triggerScenarios: >-
  An input pipeline that prefetches batches to devices, or code that hands each device its own
  random key.
solutions:
  - cause: The code places its pieces with the removed helper.
    fix: >-
      Join the pieces with `np.stack` and call `jax.device_put` with a sharding that divides axis 0
      among the devices. This makes one more copy on the host. If each piece is a tuple or a dict,
      stack leaf by leaf with `jax.tree.map(lambda *xs: np.stack(xs), *pieces)`, since `np.stack`
      would merge a tuple's arrays into one. If the pieces are already on their devices, give each a
      leading axis of length 1 and assemble them with `jax.make_array_from_single_device_arrays`.
exampleFix: |
  import jax
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 2)
  devices = jax.local_devices()
  pieces = [np.array([1, 2]), np.array([3, 4])]

  # before
  batch = jax.device_put_sharded(pieces, devices)

  # after
  batch = jax.device_put(np.stack(pieces), NamedSharding(Mesh(np.array(devices), ("d",)), P("d")))
  assert batch.addressable_data(1).tolist() == [[3, 4]]
tags: [deprecations, pmap, transfers]
backgroundTag: removed-api

id: "07c389e6f1a6"
repo: jax-ml/jax
slug: device-put-partitionspec-without-mesh
writtenBy: model
errorMessage: "Please set a mesh via `jax.set_mesh` if a PartitionSpec is passed to {function}"
wordings:
  - "Please set a mesh via `jax.sharding.use_mesh` if a PartitionSpec is passed to device_put"
errorClass: ValueError
documentation: >-
  A `PartitionSpec` was given as the destination of a transfer, but no mesh is set. A spec says how
  to shard an array but not over which devices, so it needs a current mesh from `jax.set_mesh`.
triggerScenarios: >-
  A tree of specs from a model's partitioning rules is passed straight to `jax.device_put`. Data is
  loaded before the mesh is set, or on a loader thread.
solutions:
  - cause: A bare `PartitionSpec` was given as the destination, and no mesh is current.
    fix: >-
      Call `jax.set_mesh(mesh)` after creating the mesh, on the thread that does the transfer; it
      then serves every bare spec. Or pair this spec with its mesh, which works on any thread:
      `jax.device_put(x, NamedSharding(mesh, spec))`.
exampleFix: |
  import jax
  import numpy as np
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  batch = np.arange(8)

  # before
  jax.device_put(batch, P("data"))

  # after
  batch = jax.device_put(batch, NamedSharding(mesh, P("data")))
  assert batch.addressable_shards[3].data.tolist() == [6, 7]
tags: [transfers, sharding]
backgroundTag: invalid-mesh

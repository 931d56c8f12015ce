id: "c927aadd6c2f"
repo: jax-ml/jax
slug: slice-count-must-equal-dcn-mesh-shape
writtenBy: model
errorMessage: "Number of slices {count} must equal the product of dcn_mesh_shape {dcn_mesh_shape}"
errorClass: ValueError
documentation: >-
  A hybrid mesh has an inner grid for devices with fast links and an outer grid, `dcn_mesh_shape`,
  for groups that talk over the ordinary network. The outer grid needs one cell for each group. JAX
  groups devices by `slice_index`, or by process when `process_is_granule=True`, and the first
  number is how many groups it found.
triggerScenarios: >-
  A multi-slice configuration run on one slice. Hosts counted as slices, although one TPU slice
  spans several hosts. Processes that were not joined with `jax.distributed.initialize`.
solutions:
  - >-
    Make the product of `dcn_mesh_shape` equal the number of groups, and put the remaining
    parallelism in `mesh_shape`. With `process_is_granule=True` that number is
    `jax.process_count()`.
  - >-
    If the outer axis is meant to run across processes rather than slices, pass
    `process_is_granule=True`.
  - >-
    On a single slice, call `mesh_utils.create_device_mesh` with the whole shape instead.
exampleFix: |
  import jax
  from jax.experimental import mesh_utils

  jax.config.update("jax_num_cpu_devices", 4)

  # before
  mesh_utils.create_hybrid_device_mesh((1, 2), (2, 1), process_is_granule=True)

  # after
  devices = mesh_utils.create_hybrid_device_mesh(
      (2, 2), (jax.process_count(), 1), process_is_granule=True
  )
  assert devices.shape == (2, 2)
tags: [sharding, distributed]
backgroundTag: invalid-mesh

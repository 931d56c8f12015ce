id: "05013d599354"
repo: jax-ml/jax
slug: shard-map-context-mesh-empty
writtenBy: model
errorMessage: "The context mesh cannot be empty. Use `jax.set_mesh(mesh)` to enter into a mesh context"
wordings:
  - "The context mesh cannot be empty. Use `jax.sharding.use_mesh(mesh)` to enter into a mesh context"
errorClass: ValueError
documentation: >-
  `jax.shard_map` was given no `mesh` argument, so it looked for the current mesh and found none. It
  does not take the mesh from its inputs.
triggerScenarios: >-
  An example that relies on an earlier `jax.set_mesh` was copied without that line. The mesh was
  entered with the older `with mesh:` form. The mapped function is called after the `with` block has
  ended.
solutions:
  - cause: >-
      `shard_map` was given no mesh, and none is current.
    fix: >-
      Pass the mesh: `jax.shard_map(f, mesh=mesh, ...)`. Or call `jax.set_mesh(mesh)` before the
      mapped function is called, outside any `jax.jit`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  x = jnp.arange(8)

  # before
  jax.shard_map(jnp.flip, in_specs=P("data"), out_specs=P("data"))(x)

  # after
  out = jax.shard_map(jnp.flip, mesh=mesh, in_specs=P("data"), out_specs=P("data"))(x)
  assert out.tolist() == [1, 0, 3, 2, 5, 4, 7, 6]
tags: [shard-map]
backgroundTag: invalid-mesh

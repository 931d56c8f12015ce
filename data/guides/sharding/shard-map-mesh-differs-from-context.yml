id: "e2d475f8aa3f"
repo: jax-ml/jax
slug: shard-map-mesh-differs-from-context
writtenBy: model
errorMessage: "The context mesh {context_mesh} should match the mesh passed to shard_map {mesh}"
errorClass: ValueError
documentation: >-
  While a mesh is current, the `mesh` argument of `jax.shard_map` must have the same axis names,
  sizes and types. The message prints the current mesh first. If that one has `Manual` axes, the
  call is nested in another `jax.shard_map`.
triggerScenarios: >-
  A helper builds a private mesh while the program has set a global one. The two differ only in
  `axis_types`. An inner `jax.shard_map` is handed the original mesh.
solutions:
  - >-
    Omit `mesh=` so that the current mesh is used, and write the specs with its axis names.
  - >-
    If the helper needs its own mesh, call it inside `with jax.set_mesh(that_mesh):`, outside
    `jax.jit`, with inputs placed on that mesh.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, Mesh, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  x = jax.device_put(jnp.arange(8), P("data"))

  # before
  own_mesh = Mesh(jax.devices(), ("data",))
  jax.shard_map(jnp.cumsum, mesh=own_mesh, in_specs=P("data"), out_specs=P("data"))(x)

  # after
  out = jax.shard_map(jnp.cumsum, in_specs=P("data"), out_specs=P("data"))(x)
  assert out.tolist() == [0, 1, 2, 5, 4, 9, 6, 13]
tags: [shard-map]
backgroundTag: invalid-mesh

id: "8b878d799ba8"
repo: jax-ml/jax
slug: shard-map-specs-must-be-partitionspecs
writtenBy: model
errorMessage: "shard_map {side}_specs argument must be a pytree of `jax.sharding.PartitionSpec` instances, but:\n\n{details}\n\nCheck the {side}_specs values passed to shard_map."
errorClass: TypeError
documentation: >-
  `jax.shard_map` gets its mesh separately, so the leaves of `in_specs` and `out_specs` must be bare
  `PartitionSpec` objects. The lines in the middle show each leaf that is something else, with its
  type.
triggerScenarios: >-
  A `NamedSharding` reused from `jax.jit` or `jax.device_put`. An axis name or a tuple of names
  without `P(...)` around it. An integer axis in the style of `jax.vmap`.
solutions:
  - cause: >-
      A spec of `shard_map` is a sharding, a bare axis name or something else than a
      `PartitionSpec`.
    fix: >-
      Write `P("data")` for an array sharded along its first axis, and `P()` for a replicated one.
      Take the spec out of a `NamedSharding` with `.spec`; for a tree of them, use
      `jax.tree.map(lambda s: s.spec, shardings)`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  by_rows = NamedSharding(mesh, P("data"))
  x = jnp.arange(4)

  # before
  jax.shard_map(jnp.square, mesh=mesh, in_specs=by_rows, out_specs=by_rows)(x)

  # after
  out = jax.shard_map(jnp.square, mesh=mesh, in_specs=by_rows.spec, out_specs=by_rows.spec)(x)
  assert out.tolist() == [0, 1, 4, 9]
tags: [shard-map]
backgroundTag: wrong-argument-type

id: "daf7ca0fd8dd"
repo: jax-ml/jax
slug: out-sharding-names-auto-or-manual-axis
writtenBy: model
errorMessage: "PartitionSpec passed to {function} cannot contain axis names that are of type Auto or Manual. Got PartitionSpec: {spec} with axis name: {axis} of type: {axis_type}. This error occurs at source:  {source}"
errorClass: ValueError
documentation: >-
  `out_sharding` and `jax.reshard` write a sharding into an array's type, and types record only
  `Explicit` mesh axes. The spec names an axis of another type, which the message shows after the
  axis name.
triggerScenarios: >-
  The mesh was built with `Mesh(...)`, whose axes are `Auto` by default, or with `jax.make_mesh`
  before JAX 0.9. The call is inside `jax.shard_map`, where the mapped axes are `Manual`.
solutions:
  - >-
    Declare the axis as `AxisType.Explicit` in the `axis_types` of the mesh. Operations whose output
    sharding is ambiguous will then need annotations too.
  - >-
    On an `Auto` mesh, drop `out_sharding` and apply `jax.lax.with_sharding_constraint` to the
    result, or set `out_shardings` on `jax.jit`.
  - >-
    Inside `jax.shard_map`, create the per-device piece with its local shape and no sharding.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, Mesh, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)

  # before
  jax.set_mesh(Mesh(jax.devices(), ("data",)))
  jnp.ones(8, out_sharding=P("data"))

  # after
  jax.set_mesh(Mesh(jax.devices(), ("data",), axis_types=(AxisType.Explicit,)))
  assert jnp.ones(8, out_sharding=P("data")).addressable_shards[0].data.shape == (2,)
references:
  - https://github.com/jax-ml/jax/issues/30095
tags: [sharding]
backgroundTag: sharding-mismatch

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
  - cause: >-
      The mesh axis is `Auto`, so arrays do not carry it in their types.
    fix: >-
      Declare it as `AxisType.Explicit` in the mesh's `axis_types`; ambiguous operations will then need
      annotations too. To keep the `Auto` mesh, drop `out_sharding` or `jax.reshard` and apply
      `jax.lax.with_sharding_constraint` to the value.
    sign: >-
      The type after the axis name is `Auto`.
    when: {value: axis_type, holds: Auto}
    example: |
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
  - cause: >-
      The call is inside `jax.shard_map`, which has already split that axis.
    fix: >-
      Create the device's own shard, with its local shape and no `out_sharding`.
    sign: >-
      The type after the axis name is `Manual`.
    when: {value: axis_type, holds: Manual}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("data",)))
      x = jax.device_put(jnp.arange(4.0), P("data"))
      specs = dict(in_specs=P("data"), out_specs=P("data"))

      # before
      jax.jit(jax.shard_map(lambda b: b + jnp.ones(4, out_sharding=P("data")), **specs))(x)

      # after
      assert jax.jit(jax.shard_map(lambda b: b + jnp.ones(b.shape), **specs))(x).tolist() == [1, 2, 3, 4]
references:
  - https://github.com/jax-ml/jax/issues/30095
tags: [sharding]
backgroundTag: sharding-mismatch

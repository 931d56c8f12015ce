id: "bbf06af732d3"
repo: jax-ml/jax
slug: sharding-constraint-only-auto-axes
writtenBy: model
errorMessage: "The spec of NamedSharding passed to with_sharding_constraint can only refer to Auto axes of the mesh. Got spec={spec} and mesh={mesh}. You probably meant to use `reshard` API?"
wordings:
  - "The spec of NamedSharding passed to with_sharding_constraint can only refer to Auto axes of the mesh. Got spec={spec} and mesh={mesh}"
errorClass: ValueError
documentation: >-
  `jax.lax.with_sharding_constraint` is a directive to the compiler, so it applies only to mesh axes
  that the compiler manages, those of type `Auto`. Look at `axis_types` in the message. `Explicit`
  axes are tracked in the array's type, and `Manual` means that the call is inside `jax.shard_map`.
triggerScenarios: >-
  The mesh comes from `jax.make_mesh`, whose default axis type changed from `Auto` to `Explicit` in
  JAX 0.9. A layer that constrains its activations is called inside `jax.shard_map`.
commonSituations: >-
  Training code that worked until JAX was upgraded.
solutions:
  - cause: >-
      The mesh has `Explicit` axes, the default of `jax.make_mesh` since JAX 0.9.
    fix: >-
      Create it with `axis_types=(jax.sharding.AxisType.Auto,) * n`, where `n` is its number of axes.
      That also fixes `eqx.filter_shard`. To stay with explicit sharding, replace the constraint
      with `jax.reshard(x, sharding)`.
    sign: >-
      `axis_types` in the message has `Explicit`.
    when: {text: Explicit, unless: {text: Manual}}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)

      def activate(x, mesh):
          return jax.lax.with_sharding_constraint(jnp.tanh(x), NamedSharding(mesh, P("data")))

      activate = jax.jit(activate, static_argnums=1)

      # before
      activate(jnp.ones(8), jax.make_mesh((4,), ("data",)))

      # after
      out = activate(jnp.ones(8), jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,)))
      assert out.addressable_shards[0].data.shape == (2,)
  - cause: >-
      The constraint is inside `jax.shard_map`, where the value is already one device's shard.
    fix: >-
      Remove the constraint there, or replace the mapped axes in its `PartitionSpec` with `None`.
    sign: >-
      `axis_types` has `Manual`.
    when: {text: Manual}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))

      def run(spec):
          layer = lambda x: jax.lax.with_sharding_constraint(2 * x, spec)
          return jax.jit(jax.shard_map(layer, mesh=mesh, in_specs=P("data"), out_specs=P("data")))(jnp.arange(4))

      # before
      run(P("data"))

      # after
      assert run(P(None)).tolist() == [0, 2, 4, 6]
tags: [sharding]
backgroundTag: sharding-mismatch

id: "f5c73558104d"
repo: jax-ml/jax
slug: scatter-needs-out-sharding
writtenBy: model
errorMessage: "Use `.at[...].set/add/mul/...(out_sharding=)` to provide output PartitionSpec for the scatter update as out sharding could not be resolved unambiguously (or would require collectives on inputs). Got operand={operand}, indices={indices}, updates={updates}"
wordings:
  - "Use `.at[...].set/add/mul/...(out_sharding=)` to provide output PartitionSpec for the scatter update as out sharding could not be resolved"
errorClass: ShardingTypeError
documentation: >-
  JAX cannot infer the output sharding of an `.at[...]` update (a scatter) on `Explicit` mesh axes,
  and needs `out_sharding`. Such an update can send a value held by one device to a position owned
  by another. The message lists the types of the target, the indices and the new values, with `@`
  marking each sharded axis.
triggerScenarios: >-
  `x.at[indices].add(...)` or `.set(...)` with sharded indices or updates. A function that scatters
  internally, such as a segment sum.
solutions:
  - cause: An update with `.at[...]` has sharded indices or values.
    fix: >-
      Add `out_sharding`, as in `x.at[i].add(v, out_sharding=P())`, usually with the spec that `x`
      has. For an update inside a library, wrap the call in `jax.sharding.auto_axes`.
    sign: The failing line has `.at[`.
    when:
      source: '.at['
      unless:
        - {function: [segment_sum, segment_max, segment_min, segment_prod]}
        - {source: [segment_sum, segment_max, segment_min, segment_prod]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
      labels = jax.device_put(jnp.array([0, 2, 2, 1]), P("data"))
      counts = jnp.zeros(3, jnp.int32)

      # before
      counts.at[labels].add(1)

      # after
      assert counts.at[labels].add(1, out_sharding=P()).tolist() == [1, 1, 2]
  - cause: >-
      A segment sum scatters internally, and has no `out_sharding` for you to set.
    fix: >-
      Wrap the call: `jax.sharding.auto_axes(f, out_sharding=P())`, under `jax.set_mesh`.
    sign: >-
      You called a function of `jax.ops`.
    when: [{function: [segment_sum, segment_max, segment_min, segment_prod]}, {source: [segment_sum, segment_max, segment_min, segment_prod]}]
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("data",)))
      ids = jax.device_put(jnp.array([0, 1, 1, 0]), P("data"))
      values = jax.device_put(jnp.array([1, 2, 3, 5]), P("data"))

      def totals(values, ids):
          return jax.ops.segment_sum(values, ids, num_segments=2)

      # before
      totals(values, ids)

      # after
      assert jax.sharding.auto_axes(totals, out_sharding=P())(values, ids).tolist() == [6, 5]
references:
  - https://github.com/jax-ml/jax/issues/31795
tags: [sharding, indexing]
backgroundTag: sharding-mismatch

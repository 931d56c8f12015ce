id: "b46a16b6e426"
repo: jax-ml/jax
slug: shard-map-spec-names-non-manual-axis
writtenBy: model
errorMessage: "shard_map {prefix}_specs argument must refer to an axis marked as manual ({manual_axes}), but:\n\n{msgs}\n\nCheck the {prefix}_specs values passed to shard_map."
errorClass: ValueError
documentation: >-
  `in_specs` and `out_specs` may mention only the mesh axes that `shard_map` maps over. Those are
  all of the mesh's axes unless `axis_names` narrows them, and the message lists them in
  parentheses.
triggerScenarios: >-
  A spec has a name that the mesh does not have. `axis_names` was added to make the map partial, while
  the specs still describe the array's full sharding.
solutions:
  - cause: >-
      The spec uses a name that is not an axis of the mesh.
    fix: >-
      Write one of the names in the message's parentheses, in the specs and in collectives such as
      `psum`. If the mesh does have the axis, then `axis_names` leaves it out: add it there, or put
      `None` in the spec.
    sign: >-
      The name after "refers to" is not in `mesh.axis_names`.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))

      def square(axis):
          return jax.shard_map(jnp.square, mesh=mesh, in_specs=P(axis), out_specs=P(axis))(jnp.arange(4))

      # before
      square("batch")

      # after
      assert square("data").tolist() == [0, 1, 4, 9]
  - cause: >-
      `axis_names` leaves out an axis that the specs mention.
    fix: >-
      Replace that axis with `None` in the specs, and the compiler goes on handling it. If the function
      should see shards along it too, add it to `axis_names`.
    sign: >-
      The call of `shard_map` has `axis_names`.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((2, 2), ("x", "y"), axis_types=(AxisType.Auto,) * 2)
      jax.set_mesh(mesh)
      a = jnp.ones((4, 4))

      def run(spec):
          f = jax.shard_map(lambda v: v * 2, in_specs=spec, out_specs=spec, axis_names={"x"})
          return jax.jit(f)(a)

      # before
      run(P("x", "y"))

      # after
      assert run(P("x", None)).sum() == 32
tags: [shard-map]
backgroundTag: invalid-mesh

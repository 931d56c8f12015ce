id: "21e7e5202a21"
repo: jax-ml/jax
slug: shard-map-cannot-infer-replication
writtenBy: model
errorMessage: "shard_map applied to the function '{function}' was given out_specs which require replication which can't be statically inferred given the mesh:\n\nThe mesh given has shape {mesh_shape} with corresponding axis names {axis_names}.\n\n{details}\n\nCheck if these output values are meant to be replicated over those mesh axes. If not, consider revising the corresponding out_specs entries. If so, consider disabling the check by passing the check_vma=False argument to `jax.shard_map`."
wordings:
  - "shard_map applied to the function '{fun_name}' was given out_specs which require replication which can't be statically inferred given the mesh:\n\nThe mesh given has shape {shape} with corresponding axis names {axis_names}.\n\n{value}\n\nCheck if these output values are meant to be replicated over those mesh axes. If not, consider revising the corresponding out_specs entries. If so, consider disabling the check by passing the check_rep=False argument to shard_map."
errorClass: ValueError
documentation: >-
  Leaving a mesh axis out of `out_specs` promises that the output is identical on all devices along
  it, so that any one copy can stand for the rest. JAX follows which values may differ between
  devices, and this output may. The details name the output and the mesh axis.
triggerScenarios: >-
  A per-device loss or metric is returned under `P()` without being reduced. On a mesh with two
  axes, the reduction covers only one. The value is equal everywhere, but by a route that the check
  cannot follow.
solutions:
  - cause: >-
      An output can differ between devices, but its `out_specs` entry says that it is the same on
      all.
    fix: >-
      Reduce it with `jax.lax.pmean` or `jax.lax.psum` over each mesh axis that the message lists,
      or name the axis in `out_specs` if the shards should be concatenated. For a result of
      `all_gather`, pass `to="invarying"` instead. `check_vma=False` would return one device's
      value.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      x = jnp.arange(8.0)

      # before
      jax.shard_map(jnp.sum, mesh=mesh, in_specs=P("data"), out_specs=P())(x)

      # after
      def total(block):
          return jax.lax.psum(block.sum(), "data")

      assert jax.shard_map(total, mesh=mesh, in_specs=P("data"), out_specs=P())(x) == 28.0
tags: [shard-map]
backgroundTag: collective-axis-misuse

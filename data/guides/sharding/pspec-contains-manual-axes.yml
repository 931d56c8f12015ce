id: "1c071a7459b8"
repo: jax-ml/jax
slug: pspec-contains-manual-axes
writtenBy: model
errorMessage: "pspec {spec} contains a manual axes {manual_axes} of mesh which is not allowed. If you are using a with_sharding_constraint under a shard_map, only use the mesh axis in PartitionSpec which are not manual."
wordings:
  - "Axis: {value} of {pspec} is also found in manual_axes: {_manual_axes}."
errorClass: ValueError
documentation: >-
  A sharding constraint inside `jax.shard_map` names a manual mesh axis in its `PartitionSpec`. The
  manual axes are those that `shard_map` maps over, so along them a value is already one device's
  shard. Compare the spec in the message with the list of manual axes after it.
triggerScenarios: >-
  A layer that calls `jax.lax.with_sharding_constraint` is reused in the body of `jax.shard_map`. A
  library adds such constraints from its own axis rules.
solutions:
  - cause: A spec inside `shard_map` names a mesh axis that is already split.
    fix: >-
      Remove the constraint from the mapped function, or write `None` for the manual axes in its
      spec. Shared code can filter by `jax.sharding.get_abstract_mesh().manual_axes`. An axis left
      out of `axis_names` may be named, but the function then sees all of it, so per-device means
      change.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))

  def run(layer):
      mapped = jax.shard_map(layer, mesh=mesh, in_specs=P("data"), out_specs=P("data"), check_vma=False)
      return jax.jit(mapped)(jnp.ones(16))

  # before
  run(lambda x: jax.lax.with_sharding_constraint(2 * x, NamedSharding(mesh, P("data"))))

  # after
  assert run(lambda x: 2 * x).addressable_shards[0].data.tolist() == [2.0] * 4
references:
  - https://github.com/NVIDIA/TransformerEngine/pull/2069
tags: [shard-map, sharding]
backgroundTag: sharding-mismatch

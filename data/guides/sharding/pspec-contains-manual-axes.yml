id: "1c071a7459b8"
repo: jax-ml/jax
slug: pspec-contains-manual-axes
writtenBy: model
errorMessage: "pspec {spec} contains a manual axes {manual_axes} of mesh which is not allowed. If you are using a with_sharding_constraint under a shard_map, only use the mesh axis in PartitionSpec which are not manual."
wordings:
  - "Axis: {value} of {pspec} is also found in manual_axes: {_manual_axes}."
errorClass: ValueError
documentation: >-
  Inside `jax.shard_map` a value is already one device's block along the mapped mesh axes, which JAX
  calls manual. A sharding constraint there asked to split it over one of those axes again. Compare
  the spec in the message with the list of manual axes after it.
triggerScenarios: >-
  A layer that calls `jax.lax.with_sharding_constraint` is reused in the body of `jax.shard_map`. A
  library adds such constraints from its own axis rules.
solutions:
  - >-
    Remove the constraint from the mapped function, or replace the manual axes in its spec with
    `None`. `in_specs` and `out_specs` already fix the layout along them.
  - >-
    In code that runs both inside and outside, filter the spec against
    `jax.sharding.get_abstract_mesh().manual_axes`.
  - >-
    If the compiler should keep managing an axis, leave it out of the `axis_names` of `jax.shard_map`.
    Constraints may then name it. The function then sees all of that axis, so a mean that was taken
    per device now spans it.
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

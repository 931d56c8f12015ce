id: "f5c73558104d"
repo: jax-ml/jax
slug: scatter-needs-out-sharding
writtenBy: model
errorMessage: "Use `.at[...].set/add/mul/...(out_sharding=)` to provide output PartitionSpec for the scatter update as out sharding could not be resolved unambiguously (or would require collectives on inputs). Got operand={operand}, indices={indices}, updates={updates}"
wordings:
  - "Use `.at[...].set/add/mul/...(out_sharding=)` to provide output PartitionSpec for the scatter update as out sharding could not be resolved"
errorClass: ShardingTypeError
documentation: >-
  An indexed update can send a value held by one device to a position owned by another. On
  `Explicit` mesh axes JAX asks you to state how the updated array is split. The message lists the
  types of the target, the indices and the new values, with `@` marking each sharded axis.
triggerScenarios: >-
  `x.at[indices].add(...)` or `.set(...)` with sharded indices or updates. A function that scatters
  internally, such as a segment sum.
solutions:
  - >-
    Add `out_sharding` to the update, as in `x.at[i].add(v, out_sharding=P())`. Usually it should be
    the spec that `x` already has.
  - >-
    When the update is inside code that you cannot edit, wrap the call with `jax.sharding.auto_axes`
    and give the sharding of its final result.
  - >-
    Replicate the target, indices and values with `jax.reshard(a, P())` first. Every device then
    does the whole update.
exampleFix: |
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
references:
  - https://github.com/jax-ml/jax/issues/31795
tags: [sharding, indexing]
backgroundTag: sharding-mismatch

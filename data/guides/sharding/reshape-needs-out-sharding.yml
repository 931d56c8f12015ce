id: "7b7bc638e7a1"
repo: jax-ml/jax
slug: reshape-needs-out-sharding
writtenBy: model
errorMessage: "This reshape is not supported. Please specify the sharding of the output via the `out_sharding` argument of jax.lax.reshape. Got operand type: {type}, new sizes: {new_shape}"
wordings:
  - "This reshape is not supported. Please specify the sharding of the output via the `out_sharding` argument of jax.lax.reshape. Got operand shape: {operand}, new sizes: {new_sizes}"
  - "This reshape is not supported. Please specify the sharding of the output via the `sharding` argument of jax.lax.reshape. Got operand shape: {operand}, new sizes: {new_sizes}"
  - "This reshape is not supported. Please specify the sharding of the output via the `out_sharding` argument of jax.lax.reshape. Got operand shape: {shape}, new sizes: {new_sizes} and operand spec: {spec}"
  - "This reshape is not supported. Please specify the sharding of the output via the `sharding` argument of jax.lax.reshape. Got operand shape: {shape}, new sizes: {new_sizes} and operand spec: {spec}"
  - "This reshape is not supported. Please specify the sharding of the output via the `sharding` argument of reshape."
errorClass: ShardingTypeError
documentation: >-
  JAX carries an explicit sharding through a reshape only in simple cases, where it is clear which
  new axis takes over the split. This reshape regroups a sharded axis in some other way. The operand
  type marks that axis with `@`.
triggerScenarios: >-
  Flattening an array whose sharded axis is not the first. Splitting a sharded batch into fewer
  micro-batches than there are devices. Merging and splitting axes in one call.
solutions:
  - cause: The reshape splits or merges a sharded axis in a way that leaves the new sharding open.
    fix: >-
      Say where the shards should go: `jnp.reshape(x, shape, out_sharding=P(...))`. Data moves if
      they differ from the old ones. A small array can be replicated first, with `jax.reshard(x,
      P())`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  batch = jax.device_put(jnp.arange(24.0).reshape(8, 3), P("data", None))

  # before
  batch.reshape(2, 4, 3)

  # after
  micro = jnp.reshape(batch, (2, 4, 3), out_sharding=P(None, "data", None))
  assert micro.addressable_shards[0].data.tolist() == [[[0, 1, 2]], [[12, 13, 14]]]
tags: [sharding, numpy]
backgroundTag: sharding-mismatch

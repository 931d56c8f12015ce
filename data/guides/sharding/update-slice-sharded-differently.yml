id: "621514528a4b"
repo: jax-ml/jax
slug: update-slice-sharded-differently
writtenBy: model
errorMessage: "dynamic_update_slice operand sharding must be equal to update sharding, got operand sharding {operand} and update sharding {update}."
wordings:
  - "dynamic_update_slice update sharding must be equal to operand sharding, got update sharding {mesh} for operand sharding {mesh}."
errorClass: ShardingTypeError
documentation: >-
  `jax.lax.dynamic_update_slice` writes a block into a larger array, and with explicit sharding the
  two must have the same spec. The message prints both types. An axis written as `8@data` in one and
  as a plain number in the other is the mismatch.
triggerScenarios: >-
  A replicated entry written into a sharded cache. A buffer allocated without a sharding that
  receives sharded results.
solutions:
  - >-
    Reshard the block to the buffer's spec with `jax.reshard(update, jax.typeof(buffer).sharding)`.
    The block's sharded axes must divide evenly too.
  - >-
    Allocate the buffer with the `out_sharding` that the updates have, leaving whole the axis along
    which you write.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  cache = jnp.zeros((4, 3), out_sharding=P("data", None))
  entry = jnp.ones((4, 1))

  # before
  jax.lax.dynamic_update_slice(cache, entry, (0, 1))

  # after
  entry = jax.reshard(entry, jax.typeof(cache).sharding)
  assert jax.lax.dynamic_update_slice(cache, entry, (0, 1)).tolist() == [[0, 1, 0]] * 4
tags: [sharding, indexing]
backgroundTag: sharding-mismatch

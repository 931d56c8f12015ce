id: "e47f8bd28032"
repo: jax-ml/jax
slug: slice-of-sharded-axis-not-divisible
writtenBy: model
errorMessage: "{operation} on sharded dims where out dim ({size}) is not divisible by mesh axes ({devices}) with spec ({spec}) is not implemented. Got input type={type} and output shape={shape}"
wordings:
  - "{name} on sharded dims where out dim ({out_sh}) is not divisible by mesh axes ({spec}) with spec ({op_spec}) is not implemented."
  - "{name} on sharded dims where out dim ({out_sh}) is not divisble by mesh axes ({spec}) with spec ({op_spec}) is not implemented."
errorClass: ShardingTypeError
documentation: >-
  A slice keeps the explicit sharding of its input, so what remains of a split axis must still
  divide among the devices. `out dim` is the length after slicing, and the number after `mesh axes`
  is how many shards it would need.
triggerScenarios: >-
  `jax.lax.slice_in_dim`, `jax.lax.index_in_dim`, `jnp.diff` or `jnp.pad` changes the length of a
  sharded axis. Plain indexing such as `x[:3]` gives another error, about the `out_sharding` of a
  gather.
solutions:
  - cause: A slice of a sharded axis has a length that the devices cannot share equally.
    fix: >-
      Make the axis whole with `jax.reshard(x, P())`, then slice; each device holds the full array
      meanwhile. To avoid that, keep the length and mask entries with `jnp.where`, or shard another
      axis.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  padded = jax.device_put(jnp.arange(8.0), P("data"))

  # before
  jax.lax.slice_in_dim(padded, 0, 5)

  # after
  assert jax.lax.slice_in_dim(jax.reshard(padded, P()), 0, 5).tolist() == [0, 1, 2, 3, 4]
tags: [sharding, indexing]
backgroundTag: indivisible-size

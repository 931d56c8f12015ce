id: "884610f9ecfb"
repo: jax-ml/jax
slug: incompatible-shardings-for-broadcasting
writtenBy: model
errorMessage: "{operation} got incompatible shardings for broadcasting: {specs}."
errorClass: ShardingTypeError
documentation: >-
  An elementwise operation pairs entries that should be on the same device, but its operands split
  the same array axis over different mesh axes. The tuples in the message are the operands' specs.
  Find the position at which they hold two different names.
triggerScenarios: >-
  A residual connection whose branches come out with different layouts. A mask or label array
  sharded by another rule than the activations.
solutions:
  - cause: The operands are sharded over different mesh axes along the same dimension.
    fix: >-
      Bring one to the other's layout with `jax.reshard(y, jax.typeof(x).sharding)`, which moves
      data between devices. To avoid the move, create it in that layout, through `out_sharding` or
      the spec of its `jax.device_put`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((2, 2), ("data", "model"), axis_types=(AxisType.Explicit,) * 2))
  x = jax.device_put(jnp.ones(4), P("data"))
  residual = jax.device_put(jnp.arange(4.0), P("model"))

  # before
  x + residual

  # after
  out = x + jax.reshard(residual, jax.typeof(x).sharding)
  assert out.tolist() == [1.0, 2.0, 3.0, 4.0]
tags: [sharding]
backgroundTag: sharding-mismatch

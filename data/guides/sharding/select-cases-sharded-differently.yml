id: "eda11f2e4d4a"
repo: jax-ml/jax
slug: select-cases-sharded-differently
writtenBy: model
errorMessage: "select cases must have the same shardings, got [{shardings}]."
errorClass: ShardingTypeError
documentation: >-
  `jnp.where` and `jax.lax.select` pick each entry from one of their alternatives, and on `Explicit`
  mesh axes those alternatives must be split in the same way. The list in the message has one
  sharding for each.
triggerScenarios: >-
  One alternative is a sharded activation and the other a full-size array made with
  `jnp.zeros(x.shape)`, which is replicated. New and old state with different layouts are merged by
  a mask.
solutions:
  - >-
    Build the filler with `jnp.zeros_like(x)` or `jnp.full_like(x, value)`, which copy the sharding
    of `x`.
  - >-
    If both alternatives are real data, `jax.reshard` one of them to `jax.typeof(other).sharding`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  x = jax.device_put(jnp.array([-1.0, 2.0, -3.0, 4.0]), P("data"))

  # before
  jax.lax.select(x > 0, x, jnp.zeros(x.shape))

  # after
  assert jax.lax.select(x > 0, x, jnp.zeros_like(x)).tolist() == [0, 2, 0, 4]
tags: [sharding, lax]
backgroundTag: sharding-mismatch

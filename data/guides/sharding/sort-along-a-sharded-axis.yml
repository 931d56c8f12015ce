id: "42010321d6cf"
repo: jax-ml/jax
slug: sort-along-a-sharded-axis
writtenBy: model
errorMessage: "Arguments to sort must be unsharded over the sorting dimension. Got arg sharding={s} and sorting dimension={dimension}"
errorClass: ShardingTypeError
documentation: >-
  Sorting compares entries from the whole length of an axis, and this axis is sharded across
  devices. With `Explicit` mesh axes JAX does not gather the shards unless you ask.
triggerScenarios: >-
  `jnp.sort`, `jnp.argsort` or a function built on them is applied to logits that are sharded over
  the vocabulary, or along a sharded batch axis.
solutions:
  - >-
    Use `jax.reshard` with `None` for the sorted axis first. Every device then holds that axis in
    full.
  - >-
    If you sort often, shard a different axis of the array from the start.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 2)
  mesh = jax.make_mesh((2,), ("x",), axis_types=(AxisType.Explicit,))
  jax.set_mesh(mesh)
  scores = jax.device_put(jnp.array([3, 1, 4, 2]), P("x"))

  # before
  ranked = jnp.sort(scores)

  # after
  ranked = jnp.sort(jax.reshard(scores, P(None)))
  assert ranked.tolist() == [1, 2, 3, 4]
tags: [sharding]
backgroundTag: sharding-mismatch

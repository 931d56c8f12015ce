id: "451d37f3642e"
repo: jax-ml/jax
slug: vmap-inputs-sharded-differently
writtenBy: model
errorMessage: "Mapped away dimension of inputs passed to vmap should be sharded the same. Got inconsistent axis specs: {spec} vs {other_spec}"
errorClass: ValueError
documentation: >-
  `jax.vmap` treats the mapped axes of all its arguments as one batch axis, which can have only one
  explicit sharding. The two values at the end are the mesh axes found on different arguments, with
  `None` for an argument that is not split.
triggerScenarios: >-
  A sharded batch is mapped together with keys from `jax.random.split` or indices from `jnp.arange`,
  which are replicated.
solutions:
  - cause: The arguments of `vmap` are not sharded alike along the mapped axis.
    fix: >-
      Shard the other mapped arguments like the batch, as in `jax.reshard(keys, P("data"))`. Pass an
      argument that is the same for all examples once, with `None` in `in_axes`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  batch = jax.device_put(jnp.ones((4, 3)), P("data", None))
  scales = jnp.arange(4.0)
  score = jax.vmap(lambda row, scale: scale * row.sum())

  # before
  score(batch, scales)

  # after
  assert score(batch, jax.reshard(scales, P("data"))).tolist() == [0, 3, 6, 9]
tags: [sharding, vmap]
backgroundTag: sharding-mismatch

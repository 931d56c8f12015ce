id: "004ee92121b4"
repo: jax-ml/jax
slug: concatenate-operands-sharded-differently
writtenBy: model
errorMessage: "All operands should have the same sharding. Got shardings {shardings}"
errorClass: ShardingTypeError
documentation: >-
  Joining arrays under explicit sharding gives the result the spec that its parts share, and these
  parts have different ones. A replicated part counts as different from a split one. Compare the
  `spec=` of each sharding in the message.
triggerScenarios: >-
  `jnp.concatenate` of a sharded array with a fresh `jnp.ones` or `jnp.zeros`, which is replicated.
  Joining outputs of layers that are laid out differently.
solutions:
  - cause: The arrays being joined have different shardings.
    fix: >-
      Apply `jax.reshard` with one spec to all the parts first. A part that you create on the spot
      can get that spec through its `out_sharding` argument.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  features = jax.device_put(jnp.zeros((8, 2)), P("data", None))

  # before
  jnp.concatenate([features, jnp.ones((8, 1))], axis=1)

  # after
  bias = jnp.ones((8, 1), out_sharding=P("data", None))
  assert jnp.concatenate([features, bias], axis=1).tolist() == [[0, 0, 1]] * 8
tags: [sharding, numpy]
backgroundTag: sharding-mismatch

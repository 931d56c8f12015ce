id: "1ea96dbfa576"
repo: jax-ml/jax
slug: shard-map-in-specs-differ-from-input
writtenBy: model
errorMessage: "in_specs passed to shard_map: {in_spec} does not match the specs of the input: {actual_spec} for arg: {type}. `in_specs` is an optional argument so you can omit specifying it and shard_map will infer the in_specs from the arguments. If you want to reshard your inputs, you can use `jax.reshard` on the arguments and then pass those args to shard_map."
errorClass: ValueError
documentation: >-
  On `Explicit` mesh axes, `jax.shard_map` does not move its arguments into the layout of
  `in_specs`. It requires them to be in that layout already. An input spec made of `None` entries
  means that the array is replicated or was never placed.
triggerScenarios: >-
  A plain `jnp` array is passed straight in, as was usual while `jax.make_mesh` produced `Auto`
  axes. An earlier operation left the array sharded along another axis.
solutions:
  - cause: >-
      An argument is sharded differently from its entry in `in_specs`, on a mesh with `Explicit`
      axes.
    fix: >-
      Place the argument with the spec from `in_specs` first, using `jax.device_put` or
      `jax.reshard(x, spec)`. If its present layout is the one you want, correct `in_specs` or omit
      it. A mesh with `AxisType.Auto` axes rearranges inputs by itself.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  block_sums = jax.shard_map(lambda b: b.sum(keepdims=True), in_specs=P("data"), out_specs=P("data"))
  x = jnp.arange(8.0)

  # before
  block_sums(x)

  # after
  assert block_sums(jax.reshard(x, P("data"))).tolist() == [1, 5, 9, 13]
tags: [shard-map, sharding]
backgroundTag: sharding-mismatch

id: "5005ccc99e8c"
repo: jax-ml/jax
slug: spec-longer-than-array-rank
writtenBy: model
errorMessage: "One of {what}{path} is incompatible with its sharding annotation {sharding}: {reason}"
wordings:
  - "Sharding {sharding} is only valid for values of rank at least {needed}, but was applied to a value of rank {rank}."
  - "Sharding {self} is only valid for values of rank at least {value}, but was applied to a value of rank {shape}"
  - "Sharding {self} is only valid for values of rank {shape}, but was applied to a value of rank {shape}"
errorClass: ValueError
documentation: >-
  A `PartitionSpec` has one entry for each leading axis of the array, and this one has more entries
  than the array has axes. The text after the colon gives the rank that the spec needs and the rank
  that it met. A pytree key path, when present, identifies the leaf.
triggerScenarios: >-
  One sharding is given for a whole pytree that contains a scalar, such as a step counter or a loss.
  A two-entry spec for weight matrices also reaches the bias vectors. `out_shardings` describes a
  value that the function reduces to a scalar.
solutions:
  - >-
    Give each leaf a spec that suits its rank, with `P()` for scalars. `jax.tree.map` over the value
    builds the matching tree of shardings.
  - >-
    Drop trailing `None` entries: `P("data")` shards the first axis of any array that has one,
    whereas `P("data", None)` needs two axes.
  - >-
    For a function that returns a sharded array and a scalar loss, pass `out_shardings` as a tuple
    with a separate entry for each.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  state = {"weights": jnp.ones((8, 2)), "step": jnp.array(0)}

  # before
  jax.device_put(state, NamedSharding(mesh, P("data")))

  # after
  shardings = jax.tree.map(lambda x: NamedSharding(mesh, P("data") if x.ndim else P()), state)
  state = jax.device_put(state, shardings)
  assert state["weights"].addressable_shards[0].data.shape == (2, 2)
  assert state["step"].is_fully_replicated
tags: [sharding, jit]
backgroundTag: wrong-rank

id: "ed4177982a0b"
repo: jax-ml/jax
slug: sharding-constraint-acts-as-an-assert
writtenBy: model
errorMessage: "`with_sharding_constraint` acts as an assert when all axes of mesh are of type `Explicit`. The array sharding: {actual} did not match the sharding provided: {requested}. Please use `jax.sharding.reshard` to shard your input to the sharding you want."
errorClass: AssertionError
documentation: >-
  When every mesh axis is `Explicit`, `jax.lax.with_sharding_constraint` moves nothing. It only
  verifies that the array's type already has the given spec, and here it does not. The first spec in
  the message is what the array has.
triggerScenarios: >-
  Code written for automatic sharding uses the constraint to change a layout, and now runs under a
  mesh from `jax.make_mesh` with default axis types. An input was never sharded, so its spec is all
  `None`.
solutions:
  - cause: >-
      On a mesh with `Explicit` axes, `with_sharding_constraint` only checks a sharding and changes
      nothing.
    fix: >-
      Use `jax.reshard(x, spec)` where the layout should change. If the constraint is in a library,
      build the mesh with `AxisType.Auto` axes. If it was meant as a check, print `jax.typeof(x)`
      earlier to see where the sharding was lost.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  x = jnp.arange(8.0)

  # before
  jax.jit(lambda x: jax.lax.with_sharding_constraint(x, P("data")))(x)

  # after
  out = jax.jit(lambda x: jax.reshard(x, P("data")))(x)
  assert out.addressable_shards[1].data.tolist() == [2.0, 3.0]
tags: [sharding]
backgroundTag: sharding-mismatch

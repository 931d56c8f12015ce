id: "1d9b7bea3998"
repo: jax-ml/jax
slug: sharding-constraint-given-none
writtenBy: model
errorMessage: "One of with_sharding_constraint arguments got sharding {u} which is not allowed. Please only pass `jax.sharding.Sharding` instances."
errorClass: ValueError
documentation: >-
  `jax.lax.with_sharding_constraint` was given `None` as a sharding while no mesh was in context.
  For `jax.jit`, `None` leaves the choice to the compiler, but a constraint has to name a layout.
triggerScenarios: >-
  A layer has an optional sharding that defaults to `None` and applies it unconditionally. A tree of
  shardings has `None` for some leaves.
solutions:
  - >-
    Skip the constraint when the sharding is `None`.
  - >-
    If you meant a full copy on each device, pass `NamedSharding(mesh, PartitionSpec())`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.arange(4.0)

  # before
  def layer(x, sharding=None):
      return jax.lax.with_sharding_constraint(2 * x, sharding)

  jax.jit(layer)(x)

  # after
  def layer(x, sharding=None):
      y = 2 * x
      return y if sharding is None else jax.lax.with_sharding_constraint(y, sharding)

  assert jax.jit(layer)(x).tolist() == [0, 2, 4, 6]
tags: [sharding, jit]
backgroundTag: sharding-mismatch

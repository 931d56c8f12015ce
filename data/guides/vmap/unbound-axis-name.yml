id: "e06aa6aa270a"
repo: jax-ml/jax
slug: unbound-axis-name
writtenBy: model
errorMessage: "unbound axis name: {axis_name}"
wordings:
  - "unbound axis name: {axis_name}. The following axis names (e.g. defined by pmap) are available to collective operations: {names}"
errorClass: NameError
documentation: >-
  A collective such as `jax.lax.psum` or `jax.lax.all_gather` works across a named axis, and the
  name exists only while a surrounding `jax.vmap`, `jax.pmap` or `jax.shard_map` that declares it is
  running. No enclosing map declares this one. `jax.jit` and a device mesh do not bind names by
  themselves.
triggerScenarios: >-
  A map without `axis_name`, or with a different spelling. A training step written for `jax.pmap`
  that is called directly or under `jax.jit`. Initialising or evaluating a model outside the map
  that it is trained in.
commonSituations: >-
  Cross-device batch normalisation, and averaging gradients over an axis called `batch`.
solutions:
  - >-
    Call the function under a map that declares the same name, such as `jax.vmap(f,
    axis_name="batch")` or `jax.pmap(f, axis_name="batch")`.
  - >-
    Make the axis name an optional parameter and skip the collective when it is `None`, for
    initialisation and single-device runs.
  - >-
    Under `jax.jit` with sharded arrays, remove the collective. The function sees the whole array,
    so `jnp.mean` or `jnp.sum` already covers all devices.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def share(x):
      return x / jax.lax.psum(x, "batch")

  counts = jnp.array([1.0, 3.0])

  # before
  jax.vmap(share)(counts)

  # after
  assert jax.vmap(share, axis_name="batch")(counts).tolist() == [0.25, 0.75]
references:
  - https://github.com/jax-ml/jax/issues/3120
runOn: ["0.6.2"]
tags: [vmap, pmap, shard-map]
backgroundTag: collective-axis-misuse

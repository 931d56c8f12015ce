id: "f3c1ea94536c"
repo: jax-ml/jax
slug: found-an-unbound-axis-name
writtenBy: model
errorMessage: "Found an unbound axis name: {name}. To fix this, please call {function} under `jax.shard_map`."
errorClass: NameError
documentation: >-
  The collective refers to an axis that no enclosing map has named. The message suggests
  `jax.shard_map`, but `jax.vmap` or `jax.pmap` with that `axis_name` binds it too. It says `psum`
  for a call to `jax.lax.pmean`, which is built on it.
triggerScenarios: >-
  Changing `jax.pmap` to `jax.jit` while the step still averages with `jax.lax.pmean`. Calling
  `jax.lax.axis_index` outside a map. A name that differs from the one in the mesh or in
  `axis_name`.
solutions:
  - >-
    Under plain `jax.jit`, delete the collective. The function works on the whole batch even when it
    is sharded, so an ordinary mean is already global.
  - >-
    To keep per-device code, wrap it in `jax.shard_map` over a mesh that has an axis of this name.
    You then have to state `in_specs` and `out_specs`.
  - >-
    To test such code on one device, run it under `jax.vmap` with the same `axis_name` and a leading
    axis that plays the devices.
exampleFix: |
  import jax
  import jax.numpy as jnp

  errors = jnp.array([1.0, 2.0, 3.0, 6.0])

  # before
  @jax.jit
  def mean_loss(errors):
      return jax.lax.pmean(errors.mean(), "batch")

  mean_loss(errors)

  # after
  @jax.jit
  def mean_loss(errors):
      return errors.mean()

  assert mean_loss(errors) == 3.0
tags: [vmap, shard-map]
backgroundTag: collective-axis-misuse

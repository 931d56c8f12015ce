id: "7393d8ee0744"
repo: jax-ml/jax
slug: mapped-output-on-a-named-axis
writtenBy: model
errorMessage: "vmap has mapped output (axis_name={name}) but out_axes is {spec}"
errorClass: ValueError
documentation: >-
  A result marked `None` in `out_axes` still varies along the named batch axis. JAX will not choose
  one example's value for you, so the values must be combined or kept apart.
triggerScenarios: >-
  Statistics computed per example and returned as shared state, with no collective to merge them. A
  collective over a different axis of a nested map.
commonSituations: >-
  Batch normalisation under `jax.vmap`, where the layer was not told the name of the batch axis.
solutions:
  - >-
    Merge the value with `jax.lax.pmean(value, axis_name)` or `jax.lax.psum` before returning it.
    For a normalisation layer, pass it the same axis name.
  - >-
    If each example should keep its own value, use `0` for that result in `out_axes`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  batch = jnp.array([1.0, 3.0])

  # before
  def update(x):
      return 0.5 * x

  jax.vmap(update, out_axes=None, axis_name="batch")(batch)

  # after
  def update(x):
      return 0.5 * jax.lax.pmean(x, "batch")

  assert jax.vmap(update, out_axes=None, axis_name="batch")(batch) == 1.0
tags: [vmap]
backgroundTag: mapped-axis-mismatch

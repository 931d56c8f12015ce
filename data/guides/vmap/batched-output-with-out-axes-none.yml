id: "8c8016dbcabb"
repo: jax-ml/jax
slug: batched-output-with-out-axes-none
writtenBy: model
errorMessage: "at vmap out_axes{path}, got axis spec {spec} but output was batched on axis {axis}"
wordings:
  - "vmap has mapped output but out_axes is {spec}"
errorClass: ValueError
documentation: >-
  `None` in `out_axes` declares that a result is the same for all examples and needs no batch axis.
  This result was computed from a mapped input. JAX goes by that dependence and not by the values,
  and the path after `out_axes` identifies the result.
triggerScenarios: >-
  `out_axes` copied from `in_axes`. Shared state, such as running statistics, that is updated from
  each example. Expecting `None` to sum or average the batch.
solutions:
  - >-
    Give that result an integer in `out_axes`, and reduce it afterwards if you want a single value.
  - >-
    To combine inside the function, give the map an `axis_name` and return `jax.lax.pmean` or
    `jax.lax.psum` of the value. That result is shared and may use `None`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def step(x):
      return 2 * x, x ** 2

  batch = jnp.array([1.0, 3.0])

  # before
  doubled, loss = jax.vmap(step, out_axes=(0, None))(batch)

  # after
  doubled, losses = jax.vmap(step, out_axes=(0, 0))(batch)
  assert losses.mean() == 5.0
tags: [vmap]
backgroundTag: mapped-axis-mismatch

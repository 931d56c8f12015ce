id: piecewise-interpolate-schedule-nan-for-boundary-zero
repo: google-deepmind/optax
slug: piecewise-interpolate-schedule-nan-for-boundary-zero
writtenBy: model
title: optax.piecewise_interpolate_schedule returns NaN at every step when a boundary is 0
package: optax
since: 0.1.5
fixedIn: 0.2.7
documentation: >-
  A boundary at step 0 gave `piecewise_interpolate_schedule` an interval of no length to divide by, and the result was
  NaN at all steps. `cosine_onecycle_schedule` meets it when its warm-up rounds to no steps.
workaround: >-
  Drop the boundary at 0 and multiply `init_value` by its scale. For a one-cycle schedule, keep the warm-up at one
  step or more.
reproduction: |
  import jax.numpy as jnp
  import optax

  schedule = optax.piecewise_interpolate_schedule("linear", 1.0, {0: 2.0, 10: 0.5})
  rate = schedule(jnp.array(5))
  assert jnp.allclose(rate, 1.5), f"the rate is {rate}, not 1.5"
references:
  - https://github.com/google-deepmind/optax/issues/1403
  - https://github.com/google-deepmind/optax/pull/1425
tags: [schedules]
backgroundTag: known-bug

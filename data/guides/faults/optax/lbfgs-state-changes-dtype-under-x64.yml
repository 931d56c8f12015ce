id: lbfgs-state-changes-dtype-under-x64
repo: google-deepmind/optax
slug: lbfgs-state-changes-dtype-under-x64
writtenBy: model
title: optax.lbfgs changes the dtype of num_linesearch_steps after one update when x64 is on
package: optax
since: 0.2.3
fixedIn: 0.2.5
documentation: >-
  With `jax_enable_x64`, the zoom line search of `optax.lbfgs` began its count of steps as `int64` and returned it as
  `int32`. A jitted step then compiles again, and a loop that needs a fixed state, such as Equinox's `scan`, refuses
  it.
workaround: >-
  Take the first step outside the loop, and start the loop from the state that it returns.
reproduction: |
  import jax
  import jax.numpy as jnp
  import optax

  jax.config.update("jax_enable_x64", True)
  loss = lambda x: (x - 1.0) ** 2
  x, tx = jnp.array(3.0), optax.lbfgs()
  step = lambda state: tx.update(2 * (x - 1), state, x, value=loss(x), grad=2 * (x - 1), value_fn=loss)[1]
  first = jax.eval_shape(tx.init, x)
  before, after = (s[-1].info.num_linesearch_steps.dtype for s in (first, jax.eval_shape(step, first)))
  assert before == after, f"{before} became {after}"
references:
  - https://github.com/google-deepmind/optax/issues/1210
tags: [optimizers]
backgroundTag: known-bug

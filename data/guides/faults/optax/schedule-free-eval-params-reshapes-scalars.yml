id: schedule-free-eval-params-reshapes-scalars
repo: google-deepmind/optax
slug: schedule-free-eval-params-reshapes-scalars
writtenBy: model
title: optax.contrib.schedule_free_eval_params turns scalar parameters into arrays of shape (1,)
package: optax
since: 0.2.3
fixedIn: 0.2.4
documentation: >-
  `schedule_free` kept `b1` in its state with shape `(1,)`, so `schedule_free_eval_params` broadcast each scalar
  parameter to that shape.
workaround: >-
  Pass `state._replace(b1=state.b1.reshape(()))` as the state.
reproduction: |
  import jax.numpy as jnp
  import optax

  params = {"temperature": jnp.array(2.0)}
  tx = optax.contrib.schedule_free(optax.sgd(0.1), 0.1)
  found = optax.contrib.schedule_free_eval_params(tx.init(params), params)["temperature"]
  assert found.shape == () and jnp.allclose(found, 2.0), f"{found!r}, not the scalar 2"
references:
  - https://github.com/google-deepmind/optax/pull/1042
tags: [optimizers]
backgroundTag: known-bug

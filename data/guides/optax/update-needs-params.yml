id: "f2fe31d7d043"
repo: google-deepmind/optax
slug: update-needs-params
writtenBy: model
errorMessage: "You are using a transformation that requires the current value of parameters, but you are not\
  \ passing `params` when calling `update`."
common: 27
symptoms:
  - switching from adam to adamw breaks the training step
  - adding weight decay makes the optimizer fail
  - Optax step with only gradients and state fails
documentation: >-
  The optimizer's `update` was called without `params`, which one of its gradient transformations
  needs. The weight decay in `optax.adamw` and `optax.lamb` reads the parameters,
  for example. Plain `optax.adam` does not, so a training loop can work for months and fail when the optimizer
  is swapped.
solutions:
  - cause: '`update` was called with only the gradients and the state.'
    fix: >-
      Pass the parameters third: `updates, opt_state = tx.update(grads, opt_state, params)`. Optimizers that
      do not need them ignore them. With Equinox, pass `eqx.filter(model, eqx.is_inexact_array)`, using the
      same filter as for `init`.
    example: |
      import jax.numpy as jnp
      import optax

      params = {"w": jnp.array([1.0, 2.0])}
      grads = {"w": jnp.array([0.5, -0.5])}
      tx = optax.adamw(0.1, weight_decay=0.5)
      opt_state = tx.init(params)

      # before
      updates, opt_state = tx.update(grads, opt_state)

      # after
      updates, opt_state = tx.update(grads, opt_state, params)
      expected = -0.1 * (jnp.sign(grads["w"]) + 0.5 * params["w"])
      assert jnp.allclose(updates["w"], expected, atol=1e-5)
tags: [optimizers]
backgroundTag: optimizer-contract

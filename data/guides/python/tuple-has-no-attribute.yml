id: tuple-has-no-attribute
repo: jax-ml/jax
slug: tuple-has-no-attribute
writtenBy: model
errorMessage: "'tuple' object has no attribute '{name}'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  A tuple is used as if it were one of its items. Functions in JAX return their new state next to their
  result, so many calls give a pair.
solutions:
  - cause: >-
      A step returns the state together with something else, and the whole tuple was kept as the state.
    fix: >-
      Unpack the step's result, in the order of its `return`: `state, loss = train_step(state, batch)`.
      NumPyro's `svi.update` returns such a pair too.
    sign: >-
      A field of a training state is read from a tuple.
    when:
      - {value: name, holds: [apply_fn, opt_state, batch_stats, rng_key, optim_state]}
      - {text: ["'params'", "'apply_gradients'"], source: [state.params, state.apply_gradients]}
      - {value: name, holds: [params, step, replace, _replace], paste: [jax, jnp, lax, nnx, flax,
         optax, haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {value: name, holds: [params, step, replace, _replace], variables: [': float32[', '{float32[',
         ': int32[']}
    example: |
      import jax.numpy as jnp
      import optax
      from flax.training.train_state import TrainState

      def train_step(state):
          params = state.params - 1
          return state.replace(params=params), 0.5

      state = TrainState.create(apply_fn=None, params=jnp.ones(1), tx=optax.sgd(0.1))

      # before
      state = train_step(state)
      state = train_step(state)

      # after
      state, loss = train_step(state)
      assert state.params.tolist() == [0.0]
  - cause: >-
      A tuple is used as one array, usually because a call returned a pair that was not unpacked.
    fix: >-
      Unpack it where it is made: `out, state = ...`. Pairs come from `apply` with `mutable` or Haiku state,
      `lax.scan`, recurrent cells, stateful Equinox layers and `has_aux=True`. Convert with `jnp.asarray`
      only a tuple of numbers that you wrote yourself.
    sign: >-
      An array's attribute is read from a tuple.
    when:
      - {value: name, holds: [shape, dtype, ndim, size, T, at, astype, reshape, mean, sum, max, min,
         argmax, item, squeeze, transpose, flatten, ravel, block_until_ready], paste: [jax, jnp, lax,
         nnx, flax, optax, haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {value: name, holds: [shape, dtype, ndim, size, T, at, astype, reshape, mean, sum, max, min,
         argmax, item, squeeze, transpose, flatten, ravel, block_until_ready],
         variables: [': float32[', '{float32[', ': int32[']}
    example: |
      import jax.numpy as jnp
      from jax import lax

      def step(total, x):
          return total + x, total

      # before
      ys = lax.scan(step, 0.0, jnp.ones(3))
      ys.mean()

      # after
      total, ys = lax.scan(step, 0.0, jnp.ones(3))
      assert ys.mean() == 1.0
tags: [pytrees]
backgroundTag: wrong-argument-type

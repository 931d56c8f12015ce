id: dict-has-no-attribute
repo: jax-ml/jax
slug: dict-has-no-attribute
writtenBy: model
errorMessage: "'dict' object has no attribute '{name}'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  Parameters, gradients and batches are often dicts of arrays. The dict has none of its arrays' methods, and
  its entries are not attributes.
solutions:
  - cause: >-
      A dict of arrays is used as one array.
    fix: >-
      Pick the entry that you mean, as in `batch["image"]`, or treat every leaf with `jax.tree.map`. If the
      dict is the parameters and was not meant to get here, check the order of the call's arguments.
    sign: >-
      An array's attribute is read from a dict.
    when:
      - {value: name, holds: [shape, dtype, ndim, size, T, at, astype, reshape, mean, sum, max, min,
         argmax, item, squeeze, transpose, flatten, ravel, block_until_ready], paste: [jax, jnp, lax,
         nnx, flax, optax, haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {value: name, holds: [shape, dtype, ndim, size, T, at, astype, reshape, mean, sum, max, min,
         argmax, item, squeeze, transpose, flatten, ravel, block_until_ready],
         variables: [': float32[', '{float32[', ': int32[']}
    example: |
      import jax
      import jax.numpy as jnp

      params = {"w": jnp.ones(3)}

      # before
      shapes = params.shape

      # after
      shapes = jax.tree.map(jnp.shape, params)
      assert shapes == {"w": (3,)}
  - cause: >-
      The state is a plain dict, as it is after a checkpoint is restored without a target.
    fix: >-
      Restore into a state of your class, as in `checkpointer.restore(path, state)`. If it is meant to be a
      dict, read `state["params"]`. If it is the parameters alone, pass the whole state.
    sign: >-
      A field of a training state is read from a dict.
    when:
      - {value: name, holds: [opt_state, batch_stats]}
      - {text: "'apply_gradients'", source: state.apply_gradients}
      - {value: name, holds: [params], paste: [jax, jnp, lax, nnx, flax, optax, haiku, numpyro, eqx,
         equinox, value_and_grad, opt_state, apply_fn]}
      - {value: name, holds: [params], variables: [': float32[', '{float32[', ': int32[']}
    example: |
      import jax.numpy as jnp

      state = {"params": jnp.ones(1)}

      # before
      params = state.params

      # after
      params = state["params"]
      assert params.tolist() == [1.0]
tags: [pytrees]
backgroundTag: wrong-argument-type

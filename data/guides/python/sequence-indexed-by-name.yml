id: sequence-indexed-by-name
repo: jax-ml/jax
slug: sequence-indexed-by-name
writtenBy: model
errorMessage: "tuple indices must be integers or slices, not str"
wordings:
  - "list indices must be integers or slices, not str"
  - "string indices must be integers"
  - "string indices must be integers, not 'str'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  The code looks up a name in what should be a dict of arrays, and finds a tuple, a list or a string there.
  The pytree is nested differently from what this line expects.
solutions:
  - cause: >-
      A tuple stands where the dict should be, usually a pair that was not unpacked.
    fix: >-
      Unpack the call that made it, as in `params, loss = update(params, batch)`. Gradients come in a tuple
      with `has_aux=True` or several `argnums`. If the tuple is a batch or a `NamedTuple`, read it by
      position or attribute.
    sign: >-
      A tuple is indexed with a name.
    when:
      - {text: tuple indices, whose: reader, paste: [jax, jnp, lax, nnx, flax, optax, haiku, numpyro,
         eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {text: tuple indices, whose: reader, variables: [': float32[', '{float32[', ': int32[']}
    example: |
      import jax.numpy as jnp

      def update(params):
          return {"w": jnp.negative(params["w"])}, 0.5

      params = {"w": 1.0}

      # before
      params = update(params)
      params = update(params)

      # after
      params, loss = update(params)
      assert params["w"] == -1.0
  - cause: >-
      The parameters are nested one level deeper than this line expects.
    fix: >-
      If a step returns a pair, unpack it: `params, loss = update(params, batch)`. Otherwise the value is
      the list of layers, so pick one or loop over them before you look up a name.
    sign: >-
      A list is indexed with a name.
    when:
      - {text: list indices, whose: reader, paste: [jax, jnp, lax, nnx, flax, optax, haiku, numpyro,
         eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {text: list indices, whose: reader, variables: [': float32[', '{float32[', ': int32[']}
    example: |
      import jax.numpy as jnp

      def update(params):
          return [{"w": jnp.negative(layer["w"])} for layer in params], 0.5

      params = [{"w": 1.0}]

      # before
      params = update(params)
      params = update(params)

      # after
      params, loss = update(params)
      assert params[0]["w"] == -1.0
  - cause: >-
      A dict was looped over or unpacked, which gives its keys and not its values.
    fix: >-
      Loop over `params.values()` or `params.items()`; after `jit` or `jax.tree.map` the keys are in sorted
      order. If the value comes from `loss, grads = jax.grad(...)`, use `jax.value_and_grad`.
    sign: >-
      A string is indexed with a name.
    when:
      - {text: string indices, whose: reader, paste: [jax, jnp, lax, nnx, flax, optax, haiku, numpyro,
         eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {text: string indices, whose: reader, variables: [': float32[', '{float32[', ': int32[']}
    example: |
      import jax.numpy as jnp

      params = {"layer": {"w": jnp.ones(2)}}

      # before
      sums = [jnp.sum(layer["w"]) for layer in params]

      # after
      sums = [jnp.sum(layer["w"]) for layer in params.values()]
      assert sums == [2.0]
tags: [pytrees]
backgroundTag: pytree-structure-mismatch

id: cannot-unpack-a-single-value
repo: jax-ml/jax
slug: cannot-unpack-a-single-value
writtenBy: model
errorMessage: "cannot unpack non-iterable {type} object"
errorClass: TypeError
needsEvidence: true
documentation: >-
  The left side of an assignment has several names, and the right side is one object or `None`.
solutions:
  - cause: >-
      The function returns nothing, and its result is unpacked.
    fix: >-
      End it with a `return` of the values that the line unpacks, such as `return params, opt_state`. If the
      line unpacks an argument, pass that argument a tuple in place of `None`.
    sign: >-
      The value that is unpacked is `None`.
    when:
      - {value: type, holds: [NoneType], whose: reader, paste: [jax, jnp, lax, nnx, flax, optax,
         haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn], unless: {paste: [diffrax,
         dfx, diffeqsolve]}}
      - {value: type, holds: [NoneType], whose: reader, variables: [': float32[', '{float32[',
         ': int32['], unless: {paste: [diffrax, dfx, diffeqsolve]}}
    example: |
      import jax

      # before
      def step(w):
          w = w - 1
      w, loss = jax.jit(step)(1.0)

      # after
      def step(w):
          return w - 1, w**2
      w, loss = jax.jit(step)(1.0)
      assert (w, loss) == (0.0, 1.0)
  - cause: >-
      The call returns only the new state, and the line expects more.
    fix: >-
      Return all the values from your step, as in `return state, loss`, or assign to one name.
      `TrainState.create` and `apply_gradients` return the state alone.
    sign: >-
      The value that is unpacked is a `TrainState`.
    when: {value: type, holds: ['*TrainState']}
    example: |
      import optax
      from flax.training.train_state import TrainState

      state = TrainState.create(apply_fn=None, params={"w": 1.0}, tx=optax.sgd(0.5))

      # before
      state, loss = state.apply_gradients(grads={"w": 1.0})

      # after
      state = state.apply_gradients(grads={"w": 1.0})
      assert state.params["w"] == 0.5
  - cause: >-
      A transformation returns a function, which was unpacked without being called.
    fix: >-
      Call the result with the arguments: `loss, grads = jax.value_and_grad(loss_fn)(params, x)`.
    sign: >-
      The value that is unpacked is a function.
    when: {value: type, holds: [function, '*PjitFunction'], source: ['*value_and_grad(', 'jax.grad(',
      'jax.vmap(', 'jax.jit(']}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      loss, grads = jax.value_and_grad(jnp.square)

      # after
      loss, grads = jax.value_and_grad(jnp.square)(3.0)
      assert (loss, grads) == (9.0, 6.0)
tags: [pytrees]
backgroundTag: length-mismatch

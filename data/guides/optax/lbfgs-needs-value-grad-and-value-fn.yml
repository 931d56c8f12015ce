id: lbfgs-needs-value-grad-and-value-fn
repo: google-deepmind/optax
slug: lbfgs-needs-value-grad-and-value-fn
writtenBy: model
errorMessage: "update_fn() missing 3 required keyword-only arguments: 'value', 'grad', and 'value_fn'"
wordings:
  - "{transform}.<locals>.update_fn() missing 3 required keyword-only arguments: 'value', 'grad', and 'value_fn'"
  - "update_fn() missing 2 required keyword-only arguments: 'grad' and 'value_fn'"
  - "update_fn() missing 1 required keyword-only argument: 'value_fn'"
errorClass: TypeError
symptoms:
  - swapping Adam for L-BFGS breaks the update step
  - optax.lbfgs does not work in my usual training loop
  - line search optimizer needs the loss function
documentation: >-
  `optax.lbfgs` picks each step's length with a line search, which evaluates the loss at several trial points.
  It therefore needs the loss function, and cannot simply replace Adam in an existing loop.
solutions:
  - cause: L-BFGS or a line search was updated like a first-order optimizer.
    fix: >-
      Call `tx.update(grads, opt_state, params, value=loss, grad=grads, value_fn=loss_fn)`. `loss_fn` takes
      the parameters first and returns only the scalar loss; close over the data with a `lambda`.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      def loss_fn(p):
          return jnp.sum((p - 3.0) ** 2)

      params = jnp.zeros(2)
      tx = optax.lbfgs()
      opt_state = tx.init(params)
      loss, grads = jax.value_and_grad(loss_fn)(params)

      # before
      updates, opt_state = tx.update(grads, opt_state, params)

      # after
      updates, opt_state = tx.update(grads, opt_state, params, value=loss, grad=grads, value_fn=loss_fn)
      assert loss_fn(optax.apply_updates(params, updates)) < loss
tags: [optimizers]
backgroundTag: optimizer-contract

id: gradient-is-not-shaped-like-the-model
repo: google-deepmind/optax
slug: gradient-is-not-shaped-like-the-model
writtenBy: model
errorMessage: "unsupported operand type(s) for *: 'float' and '{type}'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  An optimizer's running averages have the structure of the model. It was given a single array as the
  gradients, so it tried to scale a whole layer or model as if that were one array.
solutions:
  - cause: The gradient was taken with respect to the input and not the model.
    fix: >-
      Make the model the loss function's first argument: `grads = eqx.filter_grad(loss)(model, x)`, or
      `jax.grad(loss)(params, x)` outside Equinox. Only that argument is differentiated by default.
    sign: Optax fails while it updates a moment, and the second type is a layer or a model.
    when:
      frames: optax
      function: [tree_update_moment, update_moment]
      unless: {value: type, holds: [NoneType, function, custom_jvp, '*PjitFunction', str]}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp
      import optax

      model = eqx.nn.Linear(1, 1, key=jax.random.key(0))
      x = jnp.ones(1)
      tx = optax.adam(0.5)
      opt_state = tx.init(model)

      # before
      grads = eqx.filter_grad(lambda x, model: model(x).sum())(x, model)
      tx.update(grads, opt_state)

      # after
      grads = eqx.filter_grad(lambda model, x: model(x).sum())(model, x)
      updates, _ = tx.update(grads, opt_state)
      assert jnp.allclose(updates.bias, -0.5, atol=1e-3)
references:
  - https://github.com/patrick-kidger/equinox/issues/458
tags: [optimizers]
backgroundTag: optimizer-contract

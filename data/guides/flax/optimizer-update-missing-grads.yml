id: "f1f984fe93e6"
repo: google/flax
slug: optimizer-update-missing-grads
writtenBy: model
errorMessage: "Missing required argument `grads`. As of Flax 0.11.0 update requires both (model, grads) arguments to be passed. If you want to keep the previous use nnx.ModelAndOptimizer instead of nnx.Optimizer."
errorClass: TypeError
symptoms:
  - NNX train step broke after upgrading Flax
  - optimizer.update(grads) from a tutorial no longer works
  - applying gradients in NNX with one argument fails
documentation: >-
  `optimizer.update` was called with one argument, but from Flax 0.11.0 on it needs both the model
  and the gradients. The optimizer now holds only its own state, so `update` took your gradients for
  the model.
solutions:
  - cause: >-
      The step still calls `optimizer.update(grads)`.
    fix: >-
      Call `optimizer.update(model, grads)`, and pass the model into the jitted step next to the optimizer.
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      model = nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      x = jnp.ones((1, 3))
      optimizer = nnx.Optimizer(model, optax.sgd(0.5), wrt=nnx.Param)
      grads = nnx.grad(lambda m: m(x).sum())(model)

      # before
      optimizer.update(grads)

      # after
      optimizer.update(model, grads)
      assert model.bias[...].tolist() == [-0.5]
tags: [nnx, training]
backgroundTag: removed-api

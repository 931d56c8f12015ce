id: "289a715f381f"
repo: google/flax
slug: optimizer-missing-wrt
writtenBy: model
errorMessage: "Missing required argument `wrt`. As of Flax 0.11.0 the `wrt` argument is required, if you want to keep the previous use nnx.ModelAndOptimizer instead of nnx.Optimizer."
wordings:
  - "Optimizer.__init__() missing 1 required keyword-only argument: 'wrt'"
errorClass: TypeError
symptoms:
  - creating an NNX optimizer fails after upgrading Flax
  - nnx.Optimizer(model, tx) from a tutorial no longer works
  - NNX optimizer wants to know which variables to train
documentation: >-
  Since Flax 0.11.0, `nnx.Optimizer` must be told which variables it trains, and it no longer keeps the
  model.
solutions:
  - cause: >-
      The optimizer is built as in tutorials for Flax 0.10.
    fix: >-
      Write `nnx.Optimizer(model, tx, wrt=nnx.Param)`, and change the step to `optimizer.update(model,
      grads)`.
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      model = nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      x = jnp.ones((1, 3))

      # before
      optimizer = nnx.Optimizer(model, optax.sgd(0.5))

      # after
      optimizer = nnx.Optimizer(model, optax.sgd(0.5), wrt=nnx.Param)
      optimizer.update(model, nnx.grad(lambda m: m(x).sum())(model))
      assert model.bias[...].tolist() == [-0.5]
tags: [nnx, training]
backgroundTag: removed-api

id: optimizer-update-takes-only-grads
repo: google/flax
slug: optimizer-update-takes-only-grads
writtenBy: model
errorMessage: "Optimizer.update() takes 2 positional arguments but 3 were given"
wordings:
  - "ModelAndOptimizer.update() takes 2 positional arguments but 3 were given"
errorClass: TypeError
documentation: >-
  `update` was called as `update(model, grads)`, the form of Flax 0.11.0 and later, on an optimizer
  of the older kind. The optimizer of earlier releases, which lives on as `nnx.ModelAndOptimizer`,
  stores the model and takes the gradients alone.
solutions:
  - cause: >-
      New-style code runs with the old kind of optimizer.
    fix: >-
      On an older Flax or on `ModelAndOptimizer`, call `optimizer.update(grads)`. To keep the call
      as it is, use Flax 0.11 or later and build `nnx.Optimizer(model, tx, wrt=nnx.Param)`.
    install: flax>=0.11
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      model = nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      x = jnp.ones((1, 3))
      grads = nnx.grad(lambda m: m(x).sum())(model)

      # before
      nnx.ModelAndOptimizer(model, optax.sgd(0.5)).update(model, grads)

      # after
      nnx.Optimizer(model, optax.sgd(0.5), wrt=nnx.Param).update(model, grads)
      assert model.bias[...].tolist() == [-0.5]
references:
  - https://github.com/jax-ml/jax-ai-stack/pull/244
tags: [nnx]
backgroundTag: version-mismatch

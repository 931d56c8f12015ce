id: dropout-is-on-or-off-at-the-wrong-time
repo: jax-ml/jax
slug: dropout-is-on-or-off-at-the-wrong-time
writtenBy: model
title: Dropout is on during evaluation, or off during training
symptoms:
  - predictions differ on every call at inference
  - validation loss is noisy and higher than it should be
  - dropout rate makes no difference to training
  - model overfits after the first validation pass
  - model.eval() does not turn dropout off
  - eqx.nn.inference_mode has no effect
  - deterministic flag seems to be reversed
  - same input gives another output at test time
  - eval results are random or not repeatable
  - inference is stochastic and accuracy fluctuates
  - no regularization from the second epoch on
documentation: >-
  Dropout cannot tell training from evaluation: it follows a flag, `deterministic` in Flax and `inference` in
  Equinox. In both libraries a true flag turns dropout off.
diagnostic:
  text: >-
    In NNX, run this just before the training step and again before the evaluation step. Expect `False` in
    training and `True` in evaluation. In Linen or Equinox, call the model twice with different keys: the
    outputs differ only when dropout is on.
  setup: |
    from flax import nnx

    rngs = nnx.Rngs(0)
    model = nnx.Sequential(nnx.Linear(2, 2, rngs=rngs), nnx.Dropout(0.5, rngs=rngs))
  code: |
    for path, layer in nnx.iter_modules(model):
        if isinstance(layer, nnx.Dropout):
            print(path, "rate", layer.rate, "deterministic", layer.deterministic)
solutions:
  - cause: >-
      An NNX model is evaluated in the mode that it was built in, which has dropout on.
    sign: >-
      `deterministic` is `False` before the evaluation step.
    fix: >-
      Call `model.eval()` first, which also makes batch norm use its running averages. `nnx.view(model,
      deterministic=True)` gives a second model with shared weights, and leaves the first as it is.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.ones(1000)
      model = nnx.Dropout(0.5, rngs=nnx.Rngs(0))

      # before
      y = model(x)
      assert (y == x).all(), f"evaluation dropped {(y == 0).mean():.0%} of the values"

      # after
      model.eval()
      y = model(x)
      assert (y == x).all(), f"evaluation dropped {(y == 0).mean():.0%} of the values"
  - cause: >-
      The loop calls `model.eval()` for validation and never switches back.
    sign: >-
      `deterministic` is `True` before the training step, from the second epoch on.
    fix: >-
      Call `model.train()` at the top of each epoch. Expect a higher training loss once dropout is active
      again.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.ones(1000)
      model = nnx.Dropout(0.5, rngs=nnx.Rngs(0))

      # before
      for epoch in range(2):
          dropped = (model(x) == 0).mean()
          model.eval()
      assert 0.4 < dropped < 0.6, f"the second epoch dropped {dropped:.0%}, not half"

      # after
      for epoch in range(2):
          model.train()
          dropped = (model(x) == 0).mean()
          model.eval()
      assert 0.4 < dropped < 0.6, f"the second epoch dropped {dropped:.0%}, not half"
  - cause: >-
      The `train` flag is passed straight to `deterministic`, which means the opposite.
    sign: >-
      Training is the same for any key, and evaluation is random or asks for a key.
    fix: >-
      Write `deterministic=not train`. In Linen, the training call then needs `rngs={"dropout": key}`. Train
      again, because the model so far had no dropout.
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      x, rngs = jnp.ones(1000), {"dropout": jax.random.key(0)}
      train = True

      # before
      dropped = (nn.Dropout(0.5, deterministic=train).apply({}, x, rngs=rngs) == 0).mean()
      assert 0.4 < dropped < 0.6, f"training dropped {dropped:.0%}, not half"

      # after
      dropped = (nn.Dropout(0.5, deterministic=not train).apply({}, x, rngs=rngs) == 0).mean()
      assert 0.4 < dropped < 0.6, f"training dropped {dropped:.0%}, not half"
  - cause: >-
      The result of `eqx.nn.inference_mode` is dropped, as if it changed the model in place.
    sign: >-
      The layer's `inference` is still `False` after the call.
    fix: >-
      Evaluate the model that it returns: `eval_model = eqx.nn.inference_mode(model)`. Make it again after
      more training, because it keeps the weights of that moment.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      x, key = jnp.ones(1000), jax.random.key(0)
      model = eqx.nn.Dropout(0.5)

      # before
      eqx.nn.inference_mode(model)
      y = model(x, key=key)
      assert (y == x).all(), f"evaluation dropped {(y == 0).mean():.0%} of the values"

      # after
      eval_model = eqx.nn.inference_mode(model)
      y = eval_model(x, key=key)
      assert (y == x).all(), f"evaluation dropped {(y == 0).mean():.0%} of the values"
  - cause: >-
      An NNX module passes its own `deterministic` argument to the layer, and that overrides `model.eval()`.
    sign: >-
      The flag is `True`, yet two calls give different outputs.
    fix: >-
      Give that argument the default `None`, so that the layer uses its own attribute. Callers that pass
      `True` or `False` still override the mode.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      class Block(nnx.Module):
          def __init__(self):
              self.dropout = nnx.Dropout(0.5, rngs=nnx.Rngs(0))

      x = jnp.ones(1000)

      # before
      class Model(Block):
          def __call__(self, x, deterministic=False):
              return self.dropout(x, deterministic=deterministic)

      model = Model()
      model.eval()
      y = model(x)
      assert (y == x).all(), f"evaluation dropped {(y == 0).mean():.0%} of the values"

      # after
      class Model(Block):
          def __call__(self, x, deterministic=None):
              return self.dropout(x, deterministic=deterministic)

      model = Model()
      model.eval()
      y = model(x)
      assert (y == x).all(), f"evaluation dropped {(y == 0).mean():.0%} of the values"
tags: [layers, training, random]
backgroundTag: state-not-updated

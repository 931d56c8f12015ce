id: frozen-parameters-still-change
repo: google-deepmind/optax
slug: frozen-parameters-still-change
writtenBy: model
title: Frozen parameters still change during fine-tuning
symptoms:
  - optax.masked does not freeze the masked weights
  - pretrained backbone drifts although it is frozen
  - weights with zero gradient shrink with adamw
  - stop_gradient does not keep a layer fixed
  - masked-out parameters blow up or the loss rises
  - the wrong layers are trained after optax.freeze
  - frozen encoder gives different features after training the head
  - non-trainable params keep moving
  - locked layers are updated anyway in transfer learning
  - base weights change in LoRA training
  - weight decay or momentum moves fixed weights
documentation: >-
  A parameter is frozen only if its final update is zero, and a zero gradient or a mask does not ensure that.
  `optax.masked` passes the gradients that it skips through unchanged, and weight decay and momentum need no
  gradient to move a weight.
diagnostic:
  text: >-
    Run this with your optimizer, its state and your parameters, and read the frozen ones. An update of 1 for
    a gradient of 1 means that the raw gradient passes through. Any update for a gradient of 0 comes from
    weight decay or momentum.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    params = {"backbone": jnp.ones(2), "head": jnp.ones(2)}
    tx = optax.masked(optax.sgd(0.1), {"backbone": False, "head": True})
    opt_state = tx.init(params)
  code: |
    for value in (0.0, 1.0):
        updates, _ = tx.update(optax.tree.full_like(params, value), opt_state, params)
        for path, update in jax.tree.leaves_with_path(updates):
            print(f"gradient {value}: {jax.tree_util.keystr(path)} moves by {jnp.abs(update).max():.3g}")
solutions:
  - cause: >-
      The optimizer is wrapped in `optax.masked`, so the other parameters get their raw gradient as the
      update.
    sign: >-
      A frozen parameter moves by 1 for a gradient of 1.
    fix: >-
      Use `optax.selective_transform(tx, freeze_mask=frozen)`, where `True` means frozen. `optax.partition`
      with `optax.set_to_zero()` for the frozen group does the same. Start again from the pretrained weights,
      because the unscaled steps went uphill.
    example: |
      import jax.numpy as jnp
      import optax

      params = {"backbone": jnp.array(1.0), "head": jnp.array(1.0)}
      frozen = {"backbone": True, "head": False}

      def step(tx, grads):
          updates, _ = tx.update(grads, tx.init(params), params)
          return {name: round(float(p), 3) for name, p in optax.apply_updates(params, updates).items()}

      grads = {"backbone": jnp.array(1.0), "head": jnp.array(1.0)}

      # before
      new = step(optax.masked(optax.sgd(0.1), {"backbone": False, "head": True}), grads)
      assert new == {"backbone": 1.0, "head": 0.9}, f"one step gave {new}"

      # after
      new = step(optax.selective_transform(optax.sgd(0.1), freeze_mask=frozen), grads)
      assert new == {"backbone": 1.0, "head": 0.9}, f"one step gave {new}"
  - cause: >-
      The gradient is zeroed, by `stop_gradient` or before the optimizer, but weight decay still applies.
    sign: >-
      A frozen parameter moves for a gradient of 0, and shrinks over time.
    fix: >-
      Zero the update last: `optax.chain(tx, optax.freeze(frozen))`. That stops left-over momentum too. The
      optimizer still keeps state for the frozen parameters, which `optax.selective_transform` avoids.
    example: |
      import jax.numpy as jnp
      import optax

      params = {"backbone": jnp.array(1.0), "head": jnp.array(1.0)}
      frozen = {"backbone": True, "head": False}

      def step(tx, grads):
          updates, _ = tx.update(grads, tx.init(params), params)
          return {name: round(float(p), 3) for name, p in optax.apply_updates(params, updates).items()}

      grads = {"backbone": jnp.array(1.0), "head": jnp.array(1.0)}
      adamw = optax.adamw(0.1, weight_decay=0.1)

      # before
      new = step(optax.chain(optax.freeze(frozen), adamw), grads)
      assert new == {"backbone": 1.0, "head": 0.89}, f"one step gave {new}"

      # after
      new = step(optax.chain(adamw, optax.freeze(frozen)), grads)
      assert new == {"backbone": 1.0, "head": 0.89}, f"one step gave {new}"
  - cause: >-
      The mask marks the trainable parameters, but `optax.freeze` reads `True` as frozen.
    sign: >-
      The parameters that should learn are the ones that do not move.
    fix: >-
      Invert the mask with `jax.tree.map(lambda t: not t, trainable)`. The `freeze_mask` of
      `optax.selective_transform` follows the same rule.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      params = {"backbone": jnp.array(1.0), "head": jnp.array(1.0)}
      trainable = {"backbone": False, "head": True}

      def step(tx, grads):
          updates, _ = tx.update(grads, tx.init(params), params)
          return {name: round(float(p), 3) for name, p in optax.apply_updates(params, updates).items()}

      grads = {"backbone": jnp.array(1.0), "head": jnp.array(1.0)}

      # before
      new = step(optax.chain(optax.sgd(0.1), optax.freeze(trainable)), grads)
      assert new == {"backbone": 1.0, "head": 0.9}, f"one step gave {new}"

      # after
      frozen = jax.tree.map(lambda t: not t, trainable)
      new = step(optax.chain(optax.sgd(0.1), optax.freeze(frozen)), grads)
      assert new == {"backbone": 1.0, "head": 0.9}, f"one step gave {new}"
  - cause: >-
      The frozen part has batch norm layers, whose running statistics change in the forward pass.
    sign: >-
      Its updates are all 0, but its output in evaluation drifts.
    fix: >-
      Run that part with `use_running_average=True`; in NNX, call `backbone.eval()` after each
      `model.train()`. It then normalizes with the pretrained statistics, and `eval()` turns its dropout off
      as well.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      backbone = nnx.BatchNorm(1, rngs=nnx.Rngs(0))
      model = nnx.Sequential(backbone, nnx.Linear(1, 1, rngs=nnx.Rngs(0)))
      x = jnp.array([[9.0], [11.0]])

      # before
      model.train()
      model(x)
      assert backbone.mean[0] == 0, f"the frozen mean went from 0 to {backbone.mean[0]:.2f}"

      # after
      model.train()
      backbone.eval()
      model(x)
      assert backbone.mean[0] == 0, f"the frozen mean went from 0 to {backbone.mean[0]:.2f}"
references:
  - https://github.com/google-deepmind/optax/issues/159
  - https://github.com/google-deepmind/optax/issues/296
tags: [optimizers, training]
backgroundTag: state-not-updated

id: some-parameters-get-no-gradient
repo: jax-ml/jax
slug: some-parameters-get-no-gradient
writtenBy: model
title: Some parameters get no gradient while the others train
symptoms:
  - one layer's weights never update
  - parameter is missing from the grads in nnx.grad
  - eqx.filter_grad gives None for a field
  - only the first argument gets a gradient
  - LoRA weights stay at zero
  - learnable temperature or scale does not change
  - gradient is zero for part of the model
  - bias or embedding stays at its initial value
  - encoder is not trained but the decoder is
  - grads are None or missing for some weights
  - unused layer is cut off from backprop
documentation: >-
  JAX differentiates only the argument that you select, and Flax NNX and Equinox narrow that to certain kinds of
  leaves. A selected parameter still gets zeros if nothing connects it to the loss, and neither case is reported.
diagnostic:
  text: >-
    Run this on the gradients of a real batch, and compare the list with the parameters that you expect. One that is
    absent or `None` was not selected. One that shows 0 was selected but does not affect the loss here; check again
    after a few updates, since some zeros last only for the first step.
  setup: |
    import jax
    import jax.numpy as jnp

    params = {"encoder": jnp.ones(2), "head": jnp.ones(2)}
    grads = jax.grad(lambda p: jnp.sum(p["head"] ** 2))(params)
  code: |
    for path, grad in jax.tree.leaves_with_path(grads, is_leaf=lambda g: g is None):
        largest = None if grad is None else jnp.abs(grad).max()
        print(jax.tree_util.keystr(path), largest)
solutions:
  - cause: >-
      An NNX module stores a weight as a plain array, and `nnx.grad` differentiates only `nnx.Param` variables.
    sign: >-
      The attribute is absent from the gradients.
    fix: >-
      Wrap the array in `nnx.Param` when you assign it. It then joins the optimizer's state and any checkpoint of
      the parameters, so create the optimizer again.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      class Model(nnx.Module):
          def __init__(self, scale):
              self.w = nnx.Param(jnp.array(3.0))
              self.scale = scale

      def gradients(model):
          return nnx.to_pure_dict(nnx.grad(lambda m: m.w * m.scale)(model))

      # before
      grads = gradients(Model(jnp.array(2.0)))
      assert grads.get("scale") == 3.0, f"there are gradients only for {list(grads)}"

      # after
      grads = gradients(Model(nnx.Param(jnp.array(2.0))))
      assert grads.get("scale") == 3.0, f"there are gradients only for {list(grads)}"
  - cause: >-
      An Equinox field holds a Python float or an integer array, and `eqx.filter_grad` differentiates only
      floating-point arrays.
    sign: >-
      The gradient of the field is `None`.
    fix: >-
      Store it as a floating-point array, such as `jnp.array(2.0)`. Initialize the optimizer's state after the
      change, because the field is now among the trained leaves.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      class Model(eqx.Module):
          w: jax.Array
          scale: jax.Array

      gradients = eqx.filter_grad(lambda m: m.w * m.scale)

      # before
      grads = gradients(Model(jnp.array(3.0), 2.0))
      assert grads.scale == 3.0, f"the gradient of the scale is {grads.scale}"

      # after
      grads = gradients(Model(jnp.array(3.0), jnp.array(2.0)))
      assert grads.scale == 3.0, f"the gradient of the scale is {grads.scale}"
  - cause: >-
      The parameters are passed as several arguments, and `jax.grad` differentiates only the first by default.
    sign: >-
      The gradients have the structure of the first argument alone.
    fix: >-
      Pass `argnums=(0, 1)` to `jax.grad`, or put all the parameters in one pytree. With `argnums` the result is a
      tuple that has one entry for each argument.
    example: |
      import jax

      def loss(encoder, decoder):
          return encoder["w"] * decoder["w"]

      encoder, decoder = {"w": 2.0}, {"w": 3.0}

      # before
      grads = jax.grad(loss)(encoder, decoder)
      assert jax.tree.leaves(grads) == [3.0, 2.0], f"the gradients are {grads}"

      # after
      grads = jax.grad(loss, argnums=(0, 1))(encoder, decoder)
      assert jax.tree.leaves(grads) == [3.0, 2.0], f"the gradients are {grads}"
  - cause: >-
      A layer is called, but the next line reads the old variable, so the layer's output never reaches the loss.
    sign: >-
      All the parameters of that layer show 0 on every batch.
    fix: >-
      Pass the layer's output on to the next layer. The model then computes a different function and must be trained
      again.
    example: |
      import jax

      params, x = {"hidden": 2.0, "head": 3.0}, 5.0

      # before
      def model(p):
          h = p["hidden"] * x
          return p["head"] * x

      grads = jax.grad(model)(params)
      assert grads["hidden"] == 15.0, f"the hidden layer's gradient is {grads['hidden']}"

      # after
      def model(p):
          h = p["hidden"] * x
          return p["head"] * h

      grads = jax.grad(model)(params)
      assert grads["hidden"] == 15.0, f"the hidden layer's gradient is {grads['hidden']}"
  - cause: >-
      Two factors of a product both start at 0, as in a LoRA adapter, so each one cancels the gradient of the other.
    sign: >-
      Both factors show 0 at every step.
    fix: >-
      Draw one factor at random, for example with `jax.random.normal`, and leave the other at 0. The product still
      starts at 0. The random factor gets no gradient on the first step, which is expected.
    example: |
      import jax
      import jax.numpy as jnp

      def fit(a):
          def loss(p):
              return jnp.sum((p[0] @ p[1] - 1.0) ** 2)

          def step(_, p):
              return jax.tree.map(lambda w, g: w - 0.05 * g, p, jax.grad(loss)(p))

          a, b = jax.lax.fori_loop(0, 200, step, (a, jnp.zeros((2, 1))))
          return (a @ b).item()

      # before
      learned = fit(jnp.zeros((1, 2)))
      assert abs(learned - 1.0) < 1e-3, f"the adapter learned {learned}, not 1"

      # after
      learned = fit(jax.random.normal(jax.random.key(0), (1, 2)))
      assert abs(learned - 1.0) < 1e-3, f"the adapter learned {learned}, not 1"
tags: [autodiff, training, nnx]
backgroundTag: wrong-gradient

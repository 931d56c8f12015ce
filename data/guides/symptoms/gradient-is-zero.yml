id: gradient-is-zero
repo: jax-ml/jax
slug: gradient-is-zero
writtenBy: model
title: The gradient is zero everywhere
symptoms:
  - jax.grad returns all zeros
  - grads are 0 and the loss never changes
  - no gradient through argmax, round or a comparison
  - zero gradient after sampling from a categorical
  - gradient does not flow through clip
  - value_and_grad gives the right loss but zero gradients
  - layers before a discrete choice do not train
  - non-differentiable step such as sign, floor or one_hot blocks backprop
  - quantized weights get no grads
  - top-k or threshold cuts the gradient flow
  - saturated or clipped output has zero derivative
documentation: >-
  `jax.grad` returns zeros, not an error, when the result does not depend smoothly on the argument. Rounding,
  comparisons and `argmax` are flat almost everywhere, so 0 is their true derivative.
diagnostic:
  text: >-
    This moves the parameters at random by a small and a large amount, and prints how the loss changes. If neither
    step changes it, the loss probably ignores its argument, and if only the large one does, it is flat here. A
    change at the small size with a zero gradient means that the gradient is blocked.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    params = {"w": jnp.array([0.2, 1.3])}

    def loss_fn(params):
        return jnp.sum((jnp.round(params["w"]) - 3.0) ** 2)
  code: |
    print("gradient norm", optax.tree.norm(jax.grad(loss_fn)(params)))
    noise = optax.tree.random_like(jax.random.key(0), params)
    for size in (1e-3, 10.0):
        moved = jax.tree.map(lambda p, n: p + size * n, params, noise)
        print(f"step {size}: the loss changes by {loss_fn(moved) - loss_fn(params):.3g}")
solutions:
  - cause: >-
      The loss uses a model or parameters from the enclosing scope, not its own argument.
    sign: >-
      Neither step changes the loss.
    fix: >-
      Compute the prediction inside the loss function, from the argument that is differentiated. A prediction made
      beforehand, `state.params` or `self.params` is a constant to `jax.grad`, even when it holds the same numbers.
    example: |
      import jax
      import jax.numpy as jnp

      params = {"w": jnp.array(1.0)}

      def predict(params, x):
          return params["w"] * x

      # before
      grads = jax.grad(lambda p: (predict(params, 2.0) - 6.0) ** 2)(params)
      assert grads["w"] == -16.0, f"the gradient is {grads['w']}"

      # after
      grads = jax.grad(lambda p: (predict(p, 2.0) - 6.0) ** 2)(params)
      assert grads["w"] == -16.0, f"the gradient is {grads['w']}"
  - cause: >-
      The loss is computed from a hard decision: `argmax`, a comparison or a sampled class.
    sign: >-
      Only the large step changes the loss, which is an accuracy or a count.
    fix: >-
      Train on a smooth loss of the logits, such as `optax.softmax_cross_entropy_with_integer_labels`, and keep
      `argmax` for the metrics. The number minimized is then no longer the error rate. A sampled choice needs a
      Gumbel-softmax relaxation or a score-function (REINFORCE) estimator.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      logits, label = jnp.zeros(2), jnp.array(1)

      # before
      grad = jax.grad(lambda z: jnp.mean(jnp.argmax(z) != label))(logits)
      assert grad.tolist() == [0.5, -0.5], f"the gradient is {grad}"

      # after
      grad = jax.grad(lambda z: optax.softmax_cross_entropy_with_integer_labels(z, label))(logits)
      assert grad.tolist() == [0.5, -0.5], f"the gradient is {grad}"
  - cause: >-
      The model quantizes a value with `jnp.round`, `jnp.sign` or a cast to an integer.
    sign: >-
      Only the large step changes the loss, and the forward pass must stay discrete.
    fix: >-
      Use the straight-through estimator, `x + jax.lax.stop_gradient(jnp.round(x) - x)`. The value is still rounded,
      while the backward pass treats the rounding as the identity. That is a biased surrogate, which finite
      differences will not confirm.
    example: |
      import jax
      import jax.numpy as jnp

      def gradient(quantize):
          return jax.grad(lambda x: (quantize(x) - 3.0) ** 2)(1.25)

      # before
      grad = gradient(jnp.round)
      assert grad == -4.0, f"the gradient is {grad}"

      # after
      grad = gradient(lambda x: x + jax.lax.stop_gradient(jnp.round(x) - x))
      assert grad == -4.0, f"the gradient is {grad}"
  - cause: >-
      The output sits in the flat part of `jnp.clip`, a final ReLU or a saturated `tanh` or sigmoid.
    sign: >-
      Every prediction is at a bound, and the zero gradient may depend on the random seed.
    fix: >-
      Compute the loss before the clip or the last ReLU, and apply the bound only when predicting. The loss then
      also penalizes predictions for lying past the bound. For a saturated `tanh` or sigmoid, scale the inputs and
      initial weights down.
    example: |
      import jax
      import jax.numpy as jnp

      x, y = jnp.array([1.0, 2.0]), jnp.array([1.0, 2.0])

      # before
      grad = jax.grad(lambda w: jnp.mean((jnp.clip(w * x, 0.0, 5.0) - y) ** 2))(-1.0)
      assert grad == -10.0, f"the gradient is {grad}"

      # after
      grad = jax.grad(lambda w: jnp.mean((w * x - y) ** 2))(-1.0)
      assert grad == -10.0, f"the gradient is {grad}"
  - cause: >-
      A `jax.lax.stop_gradient` that was meant for the target covers the prediction too.
    sign: >-
      The small step changes the loss, yet the gradient is 0.
    fix: >-
      Wrap only the target in `jax.lax.stop_gradient`. The value of the loss stays the same. Search for the call in
      library code as well, such as a frozen backbone that you now want to train.
    example: |
      import jax

      def value(w, state):
          return w * state

      # before
      grad = jax.grad(lambda w: jax.lax.stop_gradient(1.0 + value(w, 2.0) - value(w, 1.0)) ** 2)(1.0)
      assert grad == -4.0, f"the gradient is {grad}"

      # after
      grad = jax.grad(lambda w: (jax.lax.stop_gradient(1.0 + value(w, 2.0)) - value(w, 1.0)) ** 2)(1.0)
      assert grad == -4.0, f"the gradient is {grad}"
references:
  - https://github.com/google-deepmind/dm-haiku/issues/442
  - https://github.com/jax-ml/jax/issues/17555
tags: [autodiff, training]
backgroundTag: wrong-gradient

id: gradients-vanish-in-a-deep-network
repo: jax-ml/jax
slug: gradients-vanish-in-a-deep-network
writtenBy: model
title: The gradients vanish in the first layers of a deep network
symptoms:
  - vanishing gradients in a deep MLP or CNN
  - grads get smaller with each layer towards the input
  - only the last layers learn
  - adding layers makes training worse
  - shallow model trains and the deep one is stuck
  - activations shrink to zero with depth
  - weights of the early layers hardly move
  - backprop signal fades in a stack of sigmoid layers
  - gradient norm is 1e-10 at the bottom of the net
  - output barely depends on the input at initialization
  - deep ReLU network starts very slowly
documentation: >-
  Backpropagation multiplies by one Jacobian for each layer, so a factor a little below 1 shrinks the gradient
  exponentially with depth. The initializer, the activation and any skip connections set that factor.
diagnostic:
  text: >-
    Run this on a new model, with `layers` as a list of functions and `x` as a batch. Each line gives the size of a
    layer's input and of the gradient that reaches it, which should both stay within about a factor of 10 across the
    depth.
  setup: |
    import jax
    import jax.numpy as jnp

    weights = 0.05 * jax.random.normal(jax.random.key(0), (12, 64, 64))
    layers = [lambda h, w=w: jax.nn.relu(h @ w) for w in weights]
    x = jax.random.normal(jax.random.key(1), (8, 64))
  code: |
    from functools import reduce
    run = lambda layers, h: reduce(lambda h, layer: layer(h), layers, h)
    for i in 0, len(layers) // 2, len(layers) - 1:
        h = run(layers[:i], x)
        out, vjp = jax.vjp(lambda h: run(layers[i:], h), h)
        (grad,) = vjp(jax.random.normal(jax.random.key(2), out.shape, out.dtype))
        print(f"layer {i}: input {h.std():.0e}, gradient {grad.std():.0e}")
solutions:
  - cause: >-
      The initial weights are too small for ReLU, as with a fixed scale of 0.01 or with `lecun_normal`, the default
      of Flax's dense layers.
    sign: >-
      The inputs shrink towards the last layer, and the gradients towards the first.
    fix: >-
      Initialize with `jax.nn.initializers.he_normal()`, passed as `kernel_init` in Flax. It doubles the variance to
      make up for the half that ReLU removes. For `tanh`, use `glorot_normal()`.
    example: |
      import jax
      import jax.numpy as jnp

      x = jax.random.normal(jax.random.key(0), (8, 128))

      def gradient_size(init):
          weights = jax.vmap(lambda key: init(key, (128, 128)))(jax.random.split(jax.random.key(1), 30))
          out, vjp = jax.vjp(lambda x: jax.lax.scan(lambda h, w: (jax.nn.relu(h @ w), None), x, weights)[0], x)
          return vjp(jnp.ones_like(out))[0].std()

      # before
      size = gradient_size(jax.nn.initializers.lecun_normal())
      assert 0.1 < size < 10, f"a gradient of 1 reaches the input as {size:.0e}"

      # after
      size = gradient_size(jax.nn.initializers.he_normal())
      assert 0.1 < size < 10, f"a gradient of 1 reaches the input as {size:.0e}"
  - cause: >-
      The hidden layers use a sigmoid, whose slope is at most 0.25.
    sign: >-
      The inputs keep their size, but the gradient falls about fourfold with each layer.
    fix: >-
      Use `jax.nn.relu`, `jax.nn.gelu` or `jnp.tanh` in the hidden layers, with an initializer that suits it. Keep
      the sigmoid for gates and for output probabilities. The model must be trained again.
    example: |
      import jax
      import jax.numpy as jnp

      x = jax.random.normal(jax.random.key(0), (8, 64))
      weights = jax.random.normal(jax.random.key(1), (10, 64, 64)) / 8

      def gradient_size(activation):
          out, vjp = jax.vjp(lambda x: jax.lax.scan(lambda h, w: (activation(h @ w), None), x, weights)[0], x)
          return vjp(jnp.ones_like(out))[0].std()

      # before
      size = gradient_size(jax.nn.sigmoid)
      assert 0.1 < size < 10, f"a gradient of 1 reaches the input as {size:.0e}"

      # after
      size = gradient_size(jnp.tanh)
      assert 0.1 < size < 10, f"a gradient of 1 reaches the input as {size:.0e}"
  - cause: >-
      Dozens of blocks are stacked with no skip connection, and each one shrinks the gradient again.
    sign: >-
      The gradient falls steadily with depth, and the same blocks train well in a short stack.
    fix: >-
      Make each block residual, as in `h + block(norm(h))` with a `LayerNorm`, which gives the gradient a path
      around it. The block's output must have the shape of its input. Scale it down by the square root of the depth,
      so that the sum does not grow too large.
    example: |
      import jax
      import jax.numpy as jnp

      depth = 64
      x = jax.random.normal(jax.random.key(0), (8, 64))
      weights = jax.random.normal(jax.random.key(1), (depth, 64, 64)) / 8

      def gradient_size(block):
          out, vjp = jax.vjp(lambda x: jax.lax.scan(lambda h, w: (block(h, w), None), x, weights)[0], x)
          return vjp(jnp.ones_like(out))[0].std()

      # before
      size = gradient_size(lambda h, w: jax.nn.gelu(h) @ w)
      assert 0.1 < size < 10, f"a gradient of 1 reaches the input as {size:.0e}"

      # after
      size = gradient_size(lambda h, w: h + jax.nn.gelu(jax.nn.standardize(h)) @ w / depth**0.5)
      assert 0.1 < size < 10, f"a gradient of 1 reaches the input as {size:.0e}"
tags: [training, layers, autodiff]
backgroundTag: does-not-learn

id: nan-in-float16
repo: jax-ml/jax
slug: nan-in-float16
writtenBy: model
title: The model gives NaN in float16 but works in float32
symptoms:
  - fp16 training gives nan
  - half precision overflow to inf
  - mixed precision loss is nan
  - bfloat16 checkpoint outputs nan in float16
  - layer norm is nan in half precision
  - nan gradients with loss scaling
  - 16-bit activations exceed 65504
  - epsilon underflows to zero in fp16
  - RMS norm gives zeros or nan in half
  - AMP style training has inf grads
  - casting the weights to float16 breaks inference
documentation: >-
  Float16 holds nothing above 65504 and rounds anything below about 3e-8 to 0. A Python number takes the dtype of
  the array that it meets, so constants are cut to this range as well. Bfloat16 has the range of float32, with fewer
  digits.
diagnostic:
  text: >-
    Run the model in float32 and collect the activations, gradients and constants that you suspect. The diagnostic
    counts the entries that a cast to float16 would turn into infinity or 0. Include the squares of whatever goes
    into a norm or a variance.
  setup: |
    import jax.numpy as jnp

    hidden = jnp.array([300.0, -20.0, 1.0])
    values = {"hidden": hidden, "hidden squared": hidden**2, "epsilon": jnp.array(1e-8)}
  code: |
    for name, value in values.items():
        half = value.astype(jnp.float16)
        overflow, underflow = jnp.isinf(half).sum(), ((half == 0) & (value != 0)).sum()
        print(f"{name}: {overflow} overflow, {underflow} round to 0")
solutions:
  - cause: >-
      The activations pass 65504, as they can in a model that was trained in bfloat16 or float32.
    sign: >-
      An activation overflows in the diagnostic.
    fix: >-
      Compute in `jnp.bfloat16`, or keep the layers that overflow in float32. Bfloat16 keeps 2 to 3 significant
      digits where float16 keeps 3 to 4, and it needs hardware support to be fast.
    example: |
      import jax
      import jax.numpy as jnp

      def model(dtype):
          x, w = jnp.full(4, 256.0, dtype), jnp.diag(jnp.array([256.0, 256.0, 1.0, 1.0], dtype))
          return jax.nn.softmax(x @ w)

      # before
      p = model(jnp.float16)
      assert p.tolist() == [0.5, 0.5, 0.0, 0.0], f"the probabilities are {p}"

      # after
      p = model(jnp.bfloat16)
      assert p.tolist() == [0.5, 0.5, 0.0, 0.0], f"the probabilities are {p}"
  - cause: >-
      A normalization written by hand squares its input in float16, which overflows from 256 upwards.
    sign: >-
      The activations fit, but their squares overflow.
    fix: >-
      Cast to float32 for the statistics with `x.astype(jnp.float32)`, and cast the result back. Flax's `LayerNorm`
      does this by default. The same overflow makes an RMS norm return zeros, not NaN.
    example: |
      import jax.numpy as jnp

      x = jnp.array([300.0, 302.0], jnp.float16)

      def layer_norm(x):
          variance = jnp.mean(x**2) - jnp.mean(x) ** 2
          return (x - jnp.mean(x)) / jnp.sqrt(variance + 1e-5)

      # before
      y = layer_norm(x)
      assert y.tolist() == [-1.0, 1.0], f"the output is {y}"

      # after
      y = layer_norm(x.astype(jnp.float32)).astype(x.dtype)
      assert y.tolist() == [-1.0, 1.0], f"the output is {y}"
  - cause: >-
      An epsilon such as `1e-8` rounds to 0 and no longer guards a division or a log.
    sign: >-
      The epsilon rounds to 0 in the diagnostic, and the NaN is in rows of zeros.
    fix: >-
      Use `jnp.finfo(x.dtype).tiny` as the epsilon, which is about 6e-5 in float16. That distorts values of a
      similar size, so do the operation in float32 if they matter. Adam's default `eps` vanishes in the same way
      with float16 parameters, which Optax 0.2.9 usually reports as a `ValueError`.
    example: |
      import jax.numpy as jnp

      counts = jnp.array([[1.0, 3.0], [0.0, 0.0]], jnp.float16)
      total = counts.sum(axis=1, keepdims=True)

      # before
      shares = counts / (total + 1e-8)
      assert shares.tolist() == [[0.25, 0.75], [0.0, 0.0]], f"the shares are {shares.tolist()}"

      # after
      shares = counts / (total + jnp.finfo(total.dtype).tiny)
      assert shares.tolist() == [[0.25, 0.75], [0.0, 0.0]], f"the shares are {shares.tolist()}"
  - cause: >-
      A fixed loss scale is too large, so the scaled gradients overflow in the backward pass.
    sign: >-
      The loss is finite, and the float32 gradients overflow once you multiply them by the scale.
    fix: >-
      Lower the loss scale until the gradients are finite. Too low a scale rounds small gradients to 0.
      `flax.training.dynamic_scale.DynamicScale` adjusts it as you train and returns a flag for the steps that you
      must skip.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([4.0, -4.0], jnp.float16)

      def gradient(scale):
          def scaled_loss(w):
              return scale * jnp.sum((w.astype(jnp.float16) * x - 1).astype(jnp.float32) ** 2)

          return jax.grad(scaled_loss)(jnp.float32(0.0625)) / scale

      # before
      grad = gradient(scale=2.0**16)
      assert grad == 4.0, f"the gradient is {grad}"

      # after
      grad = gradient(scale=2.0**10)
      assert grad == 4.0, f"the gradient is {grad}"
references:
  - https://github.com/google-deepmind/optax/issues/1754
tags: [dtypes, numerics, training]
backgroundTag: nan-or-inf

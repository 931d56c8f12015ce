id: "f342e6eb3331"
repo: jax-ml/jax
slug: cudnn-attention-right-window
writtenBy: model
errorMessage: "cuDNN doesn't support right window: {r_window} when causal mask is not used."
errorClass: ValueError
documentation: >-
  With `implementation="cudnn"`, `jax.nn.dot_product_attention` supports only a window to the left
  of each token. The right size in `local_window_size` must be 0, unless `is_causal=True` masks that
  side anyway and no sequence lengths are passed. A single integer stands for both sides.
solutions:
  - cause: The attention window reaches to the right, which the cuDNN implementation cannot do.
    fix: >-
      Pass `implementation="xla"` to keep the two-sided window; it needs more memory on long
      sequences. Only if tokens must not see later ones, keep cuDNN with `is_causal=True` and
      `local_window_size=(left, 0)`, which changes the result.
    example: |
      import jax
      import jax.numpy as jnp

      q = jnp.zeros((1, 4, 1, 8))
      v = q + jnp.arange(4.0)[:, None, None]

      # before
      out = jax.nn.dot_product_attention(q, q, v, local_window_size=(1, 1), implementation="cudnn")

      # after
      out = jax.nn.dot_product_attention(q, q, v, local_window_size=(1, 1), implementation="xla")
      assert jnp.allclose(out[0, :, 0, 0], jnp.array([0.5, 1, 2, 2.5]))
tags: [gpu, nn]
backgroundTag: unsupported-on-platform

id: attention-gives-nan
repo: jax-ml/jax
slug: attention-gives-nan
writtenBy: model
title: Attention returns NaN
symptoms:
  - masked softmax gives nan
  - transformer outputs nan for padded sequences
  - nan with left padding and a causal mask
  - dot_product_attention is nan in fp16
  - softmax of a row of -inf
  - batched generation gives nan but a single prompt works
  - fully masked row makes the attention weights nan
  - self-attention is nan after adding a -inf or -1e9 mask
  - query-key scores overflow to inf in half precision
  - one nan pad token spreads to the whole sequence
  - MultiHeadAttention output is not a number
documentation: >-
  Softmax subtracts the largest score in each row, which gives NaN when that score is infinite. Masking also leaves
  the hidden values in the weighted sum, so a NaN at one padded position reaches every position in the next layer.
diagnostic:
  text: >-
    Run this in the first layer that fails, on the scores just before the softmax, the boolean mask and the values.
    Each line counts one kind of fault. More than 0 on any line is enough to make NaN in attention that masks with
    `-inf`.
  setup: |
    import jax.numpy as jnp

    mask = jnp.tril(jnp.ones((3, 3), bool)) & jnp.array([False, True, True])
    scores = jnp.where(mask, jnp.zeros((3, 3)), -jnp.inf)
    values = jnp.ones((3, 2))
  code: |
    print("rows with every key masked:", (~mask.any(axis=-1)).sum())
    print("NaN scores:", jnp.isnan(scores).sum())
    print("+inf scores:", jnp.isposinf(scores).sum())
    print("values that are not finite:", (~jnp.isfinite(values)).sum())
solutions:
  - cause: >-
      A query may attend to no key, as with left padding under a causal mask, so its whole row is `-inf`.
    sign: >-
      Some rows have every key masked.
    fix: >-
      Pass the mask as `jax.nn.softmax(scores, where=mask)`, which gives an empty row weights of 0. A large finite
      negative score also avoids the NaN, but that row then averages the masked values. Either way, leave the padded
      positions out of the loss.
    example: |
      import jax
      import jax.numpy as jnp

      scores, values = jnp.zeros((3, 3)), jnp.array([9.0, 2.0, 4.0])
      mask = jnp.tril(jnp.ones((3, 3), bool)) & jnp.array([False, True, True])

      # before
      out = jax.nn.softmax(jnp.where(mask, scores, -jnp.inf)) @ values
      assert out.tolist() == [0.0, 2.0, 3.0], f"the output is {out}"

      # after
      out = jax.nn.softmax(scores, where=mask) @ values
      assert out.tolist() == [0.0, 2.0, 3.0], f"the output is {out}"
  - cause: >-
      The mask is applied as `(1 - mask) * -inf`, which is NaN at every position that should be kept.
    sign: >-
      The scores hold NaN where the mask is true.
    fix: >-
      Select with `jnp.where(mask, scores, -jnp.inf)` and do not multiply. The constant `-1e9` has the same fault in
      float16, where it becomes `-inf`.
    example: |
      import jax
      import jax.numpy as jnp

      scores, values = jnp.zeros((2, 2)), jnp.array([2.0, 4.0])
      mask = jnp.tril(jnp.ones((2, 2)))

      # before
      out = jax.nn.softmax(scores + (1 - mask) * -jnp.inf) @ values
      assert out.tolist() == [2.0, 3.0], f"the output is {out}"

      # after
      out = jax.nn.softmax(jnp.where(mask, scores, -jnp.inf)) @ values
      assert out.tolist() == [2.0, 3.0], f"the output is {out}"
  - cause: >-
      The product of the queries and the keys overflows float16.
    sign: >-
      Some scores are `+inf`, and the model works in float32.
    fix: >-
      Ask for float32 scores with `preferred_element_type=jnp.float32` in the `einsum`. Casting afterwards is too
      late. The scores take twice the memory, and if they keep growing in training, normalize the queries and keys
      too.
    example: |
      import jax
      import jax.numpy as jnp

      q = k = jnp.full((2, 64), 40.0, jnp.float16)
      values = jnp.array([2.0, 4.0], jnp.float16)

      # before
      scores = jnp.einsum("qd,kd->qk", q, k)
      out = jax.nn.softmax(scores / 8).astype(values.dtype) @ values
      assert out.tolist() == [3.0, 3.0], f"the output is {out}"

      # after
      scores = jnp.einsum("qd,kd->qk", q, k, preferred_element_type=jnp.float32)
      out = jax.nn.softmax(scores / 8).astype(values.dtype) @ values
      assert out.tolist() == [3.0, 3.0], f"the output is {out}"
  - cause: >-
      The padded positions hold NaN, and a weight of 0 times NaN is still NaN.
    sign: >-
      Some values are not finite, all at masked positions.
    fix: >-
      Set the padding to 0 with `jnp.where(valid, x, 0.0)` before the first layer. Keep the attention mask, or the
      zeros will be attended to.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([1.0, 1.0, jnp.nan]).reshape(1, 3, 1, 1)  # batch, length, heads, features
      valid = jnp.array([True, True, False])

      def attend(x):
          return jax.nn.dot_product_attention(x, x, x, mask=valid[None, None, None, :]).ravel()[:2]

      # before
      out = attend(x)
      assert out.tolist() == [1.0, 1.0], f"the real positions get {out}"

      # after
      out = attend(jnp.where(valid[:, None, None], x, 0.0))
      assert out.tolist() == [1.0, 1.0], f"the real positions get {out}"
references:
  - https://github.com/huggingface/transformers/pull/21150
  - https://github.com/google/flax/issues/982
tags: [layers, numerics]
backgroundTag: nan-or-inf

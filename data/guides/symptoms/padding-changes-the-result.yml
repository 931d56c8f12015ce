id: padding-changes-the-result
repo: jax-ml/jax
slug: padding-changes-the-result
writtenBy: model
title: The result depends on how much padding there is
symptoms:
  - loss changes with the padded length or max_length
  - same sentence gives another output in a longer batch
  - evaluation metric depends on the batch size
  - pad tokens affect the attention output
  - mean or max pooling includes the padding
  - masked loss is too small
  - RNN or LSTM final state is wrong for short sequences
  - batched and single inference give different logits
  - variable-length sequences score differently when bucketed
  - zeros at the end shift the sentence embedding
  - batch norm statistics include the filler
documentation: >-
  Inputs are often padded to a fixed shape to avoid recompiling, and JAX treats that padding as ordinary data. Every
  step that mixes positions or examples needs a mask: means, maxima, attention, recurrences and batch statistics.
diagnostic:
  text: >-
    Call your function on one example with no padding, with zeros, and with another filler. If the two padded results
    agree but differ from the first, a count includes the padding. If they differ from each other, the padded values
    leak in, so repeat the test layer by layer.
  setup: |
    import jax.numpy as jnp

    x = jnp.array([1.0, 2.0, 3.0])

    def f(x, mask):
        return (x * mask).mean()
  code: |
    for extra, filler in (0, 0), (3, 0), (3, 7):
        widths = [(0, extra)] + [(0, 0)] * (x.ndim - 1)
        padded = jnp.pad(x, widths, constant_values=filler)
        mask = jnp.arange(len(padded)) < len(x)
        print(f"{extra} pads of {filler}:", f(padded, mask))
solutions:
  - cause: >-
      The loss or the pooling is multiplied by the mask, but then averaged over all positions.
    sign: >-
      The filler makes no difference, and the result shrinks as the padding grows.
    fix: >-
      Average with `mean(where=mask)`, or divide the masked sum by `mask.sum()`. The loss and its gradients become
      larger, so check the learning rate. A row with no real position gives NaN, which a divisor of
      `jnp.maximum(mask.sum(), 1)` avoids.
    example: |
      import jax.numpy as jnp

      losses = jnp.array([2.0, 4.0, 9.0, 9.0])
      mask = jnp.array([True, True, False, False])

      # before
      loss = (losses * mask).mean()
      assert loss == 3.0, f"the loss is {loss}, not 3"

      # after
      loss = losses.mean(where=mask)
      assert loss == 3.0, f"the loss is {loss}, not 3"
  - cause: >-
      Attention has no padding mask, so real tokens attend to padded keys.
    sign: >-
      The outputs at real positions change with the filler.
    fix: >-
      Pass `mask=mask[:, None, None, :]` to the attention call, with `True` for real keys.
      `jax.nn.dot_product_attention` also takes `key_value_seq_lengths`. Zeroing the inputs or the scores is not
      enough, since a score of 0 still gets weight in the softmax.
    example: |
      import jax
      import jax.numpy as jnp

      x = jax.random.normal(jax.random.key(0), (1, 2, 1, 4))
      expected = jax.nn.dot_product_attention(x, x, x)
      padded = jnp.pad(x, ((0, 0), (0, 2), (0, 0), (0, 0)))
      mask = jnp.array([[True, True, False, False]])

      # before
      y = jax.nn.dot_product_attention(padded, padded, padded)[:, :2]
      assert jnp.allclose(y, expected, atol=1e-5), f"padding moves the output by {abs(y - expected).max():.2f}"

      # after
      y = jax.nn.dot_product_attention(padded, padded, padded, mask=mask[:, None, None, :])[:, :2]
      assert jnp.allclose(y, expected, atol=1e-5), f"padding moves the output by {abs(y - expected).max():.2f}"
  - cause: >-
      The means of batches are averaged with equal weights, although the batches hold different numbers of real
      examples or tokens.
    sign: >-
      One batch passes the test, but the metric of the whole data set changes with the batch size.
    fix: >-
      Add up the masked sums and `mask.sum()` over all batches, and divide once at the end. Accumulating gradients
      over batches of unequal token counts needs the same weighting.
    example: |
      import jax.numpy as jnp

      losses = jnp.array([[1.0, 1.0, 1.0], [5.0, 0.0, 0.0]])
      masks = jnp.array([[True, True, True], [True, False, False]])

      # before
      loss = sum(x.mean(where=mask) for x, mask in zip(losses, masks)) / len(losses)
      assert loss == 2.0, f"the mean of the four losses is {loss}, not 2"

      # after
      loss = sum(x.sum(where=mask) for x, mask in zip(losses, masks)) / masks.sum()
      assert loss == 2.0, f"the mean of the four losses is {loss}, not 2"
  - cause: >-
      A recurrence keeps running through the padding, so its final state is not that of the last real step.
    sign: >-
      The outputs at real steps agree, and only the final state changes.
    fix: >-
      Keep the old state on padded steps with `jnp.where(is_real, new, state)`. With Flax's `RNN`, pass `seq_lengths`
      and `return_carry=True`.
    example: |
      import jax
      import jax.numpy as jnp

      xs = jnp.array([4.0, 2.0, 0.0, 0.0])
      mask = jnp.array([True, True, False, False])

      def cell(state, x):
          return 0.5 * state + x

      # before
      def step(state, inputs):
          x, is_real = inputs
          return cell(state, x), None

      final, _ = jax.lax.scan(step, 0.0, (xs, mask))
      assert final == 4.0, f"the final state is {final}, not 4"

      # after
      def step(state, inputs):
          x, is_real = inputs
          return jnp.where(is_real, cell(state, x), state), None

      final, _ = jax.lax.scan(step, 0.0, (xs, mask))
      assert final == 4.0, f"the final state is {final}, not 4"
  - cause: >-
      A maximum or the statistics of `BatchNorm` are taken over the padding too.
    sign: >-
      The result changes with the filler, or a maximum of negative values comes out as 0.
    fix: >-
      Pass the mask to the operation, as `max(where=mask, initial=-jnp.inf)` or as the `mask` argument of a Flax
      `BatchNorm` call. Multiplying by the mask only replaces the padding with zeros, which still count.
    example: |
      import jax.numpy as jnp

      x = jnp.array([-3.0, -1.0, 0.0, 0.0])
      mask = jnp.array([True, True, False, False])

      # before
      pooled = (x * mask).max()
      assert pooled == -1.0, f"the maximum is {pooled}, not -1"

      # after
      pooled = x.max(where=mask, initial=-jnp.inf)
      assert pooled == -1.0, f"the maximum is {pooled}, not -1"
tags: [losses, layers, training]
backgroundTag: wrong-numbers

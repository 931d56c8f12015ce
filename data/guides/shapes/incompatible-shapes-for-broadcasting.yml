id: "d1dd3b9af7dd"
repo: jax-ml/jax
slug: incompatible-shapes-for-broadcasting
writtenBy: model
errorMessage: "Incompatible shapes for broadcasting: shapes={shapes}"
wordings:
  - "Incompatible shapes for broadcasting: (({first}), ({rest}))"
errorClass: ValueError
documentation: >-
  JAX could not find one shape that all the listed arrays stretch to. Shapes are lined up from the
  right, so `(4,)` meets the last axis of `(4, 3)`, not the first, and sizes that meet must be equal
  or 1. The list is in argument order: for `jnp.where` it is the condition and then the two values,
  and `()` is a scalar, which always fits.
triggerScenarios: >-
  One weight, mask value or sum per row combined with a matrix. A reduction that dropped the axis it
  should have kept. Integer labels where one-hot labels are expected. A table or mask built for the
  maximum length. Index arrays of different lengths in `x[rows, cols]`.
commonSituations: >-
  A `(batch, length)` padding mask applied to `(batch, heads, length, length)` attention scores.
solutions:
  - cause: One value per row or per example meets an array with more axes.
    fix: >-
      Add size-1 axes where it should repeat: `weights[:, None]`, or `keepdims=True` in the sum or
      mean that made it. Do not do this to class labels, where it runs and gives a wrong result:
      convert them with `jax.nn.one_hot` for a loss, or compare them with `logits.argmax(-1)`. Nor
      to regression targets: if there is one per example, give the model one output and squeeze it.
    sign: The shorter shape matches the start of the longer one, as `(4,)` and `(4, 3)` do.
    example: |
      import jax.numpy as jnp

      counts = jnp.array([[1.0, 1.0, 2.0], [0.0, 5.0, 5.0]])

      # before
      shares = counts / counts.sum(axis=1)

      # after
      shares = counts / counts.sum(axis=1, keepdims=True)
      assert jnp.allclose(shares, jnp.array([[0.25, 0.25, 0.5], [0.0, 0.5, 0.5]]))
  - cause: Integer class labels were given to a cross-entropy that expects one label per logit.
    fix: >-
      Call `optax.softmax_cross_entropy_with_integer_labels(logits, labels)`, or convert with
      `jax.nn.one_hot(labels, logits.shape[-1])`. Do not write `labels[:, None]`: it runs, and
      multiplies every log-probability by the class number. If the logits' last axis is 1, keep the
      sigmoid loss and pass `logits.squeeze(-1)`: a softmax over one logit learns nothing.
    sign: The failing line is a cross-entropy, and the labels lack the class axis of the logits.
    when:
      - {function: [softmax_cross_entropy, safe_softmax_cross_entropy, sigmoid_binary_cross_entropy]}
      - {source: [log_softmax, "labels * log_probs", "log_probs * labels"], function: multiply, unless: {source: ["*mask*", "*weight*", "adv*"]}}
    example: |
      import jax.numpy as jnp
      import optax

      logits = jnp.log(jnp.array([[0.5, 0.25, 0.25], [0.1, 0.1, 0.8]]))
      labels = jnp.array([0, 2])

      # before
      loss = optax.softmax_cross_entropy(logits, labels)

      # after
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels)
      assert jnp.allclose(loss, -jnp.log(jnp.array([0.5, 0.8])))
  - cause: >-
      An attention mask does not line up with the scores, which are `(batch, heads, queries, keys)`.
    fix: >-
      Pass a `(batch, keys)` padding mask as `mask[:, None, None, :]`, and a `(batch, queries,
      keys)` mask as `mask[:, None]`. If the mask was built for the maximum length, cut it to the
      input's: `mask[..., :length, :length]`. Scores without a heads axis take `mask[:, None, :]`.
    sign: One shape ends in two sequence lengths, and the other is the mask's.
    when:
      - {function: dot_product_attention_weights}
      - {frames: haiku/_src/attention.py, function: where}
      - {function: where, source: ["attn*", att, "attention*", causal_mask, "*scores, -1e9", "*scores, -jnp.inf", "-1e9, scores", "-jnp.inf, scores"]}
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      x = jnp.arange(24.0).reshape(2, 3, 4) / 24
      is_token = jnp.array([[True, True, False], [True, True, True]])
      attention = nn.MultiHeadDotProductAttention(num_heads=2)
      params = attention.init(jax.random.key(0), x)

      # before
      y = attention.apply(params, x, mask=is_token)

      # after
      y = attention.apply(params, x, mask=is_token[:, None, None, :])
      unpadded = attention.apply(params, x[:1, :2])
      assert jnp.allclose(y[:1, :2], unpadded, atol=1e-5)
  - cause: A table built for the maximum length, such as position embeddings, meets a shorter input.
    fix: >-
      Cut the table to the input's length: `x + table[: x.shape[1]]`. If the input is the longer
      one, truncate it or build a longer table.
    sign: The shapes agree from the right except in the length, as in `(2, 5, 4)` and `(8, 4)`.
    example: |
      import jax.numpy as jnp

      positions = jnp.arange(16.0).reshape(8, 2)
      tokens = jnp.ones((3, 5, 2))

      # before
      hidden = tokens + positions

      # after
      hidden = tokens + positions[: tokens.shape[1]]
      assert hidden[0, -1].tolist() == [9.0, 10.0]
  - cause: Logits were compared with class labels, or predicted classes with one-hot labels.
    fix: >-
      Compare class numbers on both sides: `logits.argmax(-1) == labels`, with `labels.argmax(-1)`
      if the labels are one-hot. With a single logit per example, `argmax` is always 0: use
      `logits.squeeze(-1) > 0`.
    sign: The failing line computes an accuracy with `==`.
    when: {function: [equal, _operator_eq], source: [argmax, accuracy, acc, correct]}
    example: |
      import jax
      import jax.numpy as jnp

      logits = jnp.array([[2.0, 1.0, 0.0], [0.0, 1.0, 2.0]])
      one_hot = jax.nn.one_hot(jnp.array([0, 1]), 3)

      # before
      accuracy = jnp.mean(logits.argmax(-1) == one_hot)

      # after
      accuracy = jnp.mean(logits.argmax(-1) == one_hot.argmax(-1))
      assert accuracy == 0.5
  - cause: An Equinox layer received a batch, but it takes one example.
    fix: >-
      Call `jax.vmap(model)(x)`, with one more `jax.vmap` for each further leading axis, such as a
      sequence. Do not reshape the bias.
    sign: The error is raised where `equinox/nn/_linear.py` adds the bias.
    when: {frames: equinox/nn/_linear.py}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      layer = eqx.nn.Linear(3, 2, key=jax.random.key(0))
      x = jnp.arange(9.0).reshape(3, 3)

      # before
      y = layer(x)

      # after
      y = jax.vmap(layer)(x)
      assert jnp.allclose(y, x @ layer.weight.T + layer.bias, atol=1e-5)
  - cause: Logits and integer labels cover different positions, often because only one was shifted.
    fix: >-
      Give the labels the shape of `logits` without its last axis. To predict the next token, pair
      `logits[:, :-1]` with `tokens[:, 1:]`.
    sign: Both shapes end in 1, and the traceback goes through a loss with integer labels.
    when: {function: softmax_cross_entropy_with_integer_labels}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      tokens = jnp.array([[0, 1, 2, 3]])
      logits = 30 * jax.nn.one_hot(tokens + 1, 5)  # a perfect prediction

      # before
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, tokens[:, 1:])

      # after
      loss = optax.softmax_cross_entropy_with_integer_labels(logits[:, :-1], tokens[:, 1:])
      assert loss.max() < 1e-6
  - cause: Two index arrays in `x[rows, cols]` have different lengths; they are paired one to one.
    fix: >-
      For the block of all those rows and columns, write `x[jnp.ix_(rows, cols)]`. For one entry per
      row, take the row count from the data, not from a constant: `x[jnp.arange(len(cols)), cols]`.
    sign: The failing line indexes with two arrays.
    when: {function: [rewriting_take, _rewriting_take, _index_to_gather]}
    example: |
      import jax.numpy as jnp

      x = jnp.arange(16).reshape(4, 4)
      rows, cols = jnp.array([0, 2]), jnp.array([0, 1, 3])

      # before
      block = x[rows, cols]

      # after
      block = x[jnp.ix_(rows, cols)]
      assert block.tolist() == [[0, 1, 3], [8, 9, 11]]
preventionTips:
  - >-
    Test with a different size on every axis. If batch size and width are equal, this mistake
    broadcasts along the wrong axis without an error.
tags: [numpy]
backgroundTag: shape-mismatch

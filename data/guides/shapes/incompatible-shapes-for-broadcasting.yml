id: "d1dd3b9af7dd"
repo: jax-ml/jax
slug: incompatible-shapes-for-broadcasting
writtenBy: model
errorMessage: "Incompatible shapes for broadcasting: shapes={shapes}"
wordings:
  - "Incompatible shapes for broadcasting: (({first}), ({rest}))"
errorClass: ValueError
compare: broadcast
symptoms:
  - dividing each row by its own value fails
  - vector does not line up with the last axis of a matrix
  - attention mask does not fit the scores
  - comparing logits with class labels fails
documentation: >-
  The listed shapes cannot be broadcast to one common shape. Shapes are lined up from the
  right, so `(4,)` is aligned with the last axis of `(4, 3)`, not the first, and aligned sizes must
  be equal or 1. The list is in argument order: for `jnp.where` it is the condition and then the two
  values, and `()` is a scalar, which always fits.
triggerScenarios: >-
  One weight, mask value or sum per row combined with a matrix. A reduction that dropped the axis it
  should have kept. Integer labels where one-hot labels are expected. A table or mask built for the
  maximum length. Index arrays of different lengths in `x[rows, cols]`.
commonSituations: >-
  A `(batch, length)` padding mask applied to `(batch, heads, length, length)` attention scores.
solutions:
  - cause: >-
      An array with one value per row or per example is combined with an array that has more axes.
    fix: >-
      Add size-1 axes where it should repeat: `weights[:, None]`, or `keepdims=True` in the sum or
      mean that made it. If a matrix product was meant, write `@` instead. Class labels need
      `jax.nn.one_hot`: with an added axis they run and give a wrong result.
    sign: The shorter shape matches the start of the longer one, but shapes are aligned at the end.
    when:
      - shapes: (n, *s) ~ (n, *s, _, ...)
        function: [true_divide, divide, multiply, _multiply, where]
        unless:
          - {whose: library}
          - function:
              [rewriting_take, _rewriting_take, _index_to_gather, _scatter_update, take_along_axis,
               equal]
          - function: where
            source:
              [attn*, att, attention*, causal_mask, '*scores, -1e9', '*scores, -jnp.inf',
               '-1e9, scores', '-jnp.inf, scores']
          - source: ['*mask*', causal, pad*]
            shapes:
              ['(b, k) ~ (b, _, k, k)', '(b, k) ~ (b, k, k)', '(b, k, k) ~ (b, _, k, k)',
               '(m, m) ~ (_, ..., k, k)']
          - {shapes: '(n, *s) ~ (n, *s, 1)'}
          - function: [multiply, _multiply]
            source: [log_softmax, log_prob*, logp*, labels]
            unless: {source: ['*mask*', '*weight*']}
      - shapes: (n, *s) ~ (n, *s, _, ...)
        function: [add, _add, subtract, _subtract]
        source:
          ['*.max(', '*.min(', logsumexp(, '*.mean(axis', '*.mean(1)', '*.mean(-1)', '- jnp.mean(',
           '- mean', '- mu']
        unless:
          - {whose: library}
          - source: ['*mask*', causal, pad*]
            shapes:
              ['(b, k) ~ (b, _, k, k)', '(b, k) ~ (b, k, k)', '(b, k, k) ~ (b, _, k, k)',
               '(m, m) ~ (_, ..., k, k)']
          - {shapes: '(n, *s) ~ (n, *s, 1)'}
    only: {differ: rank}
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
      `jax.nn.one_hot(labels, logits.shape[-1])`; `labels[:, None]` runs, but gives a wrong loss. If
      the logits' last axis is 1, keep the sigmoid loss and pass `logits.squeeze(-1)`.
    sign: The failing line is a cross-entropy, and the labels lack the class axis of the logits.
    when:
      - function: [softmax_cross_entropy, safe_softmax_cross_entropy, sigmoid_binary_cross_entropy]
      - source: [log_softmax, log_prob*, logp*, labels]
        function: [multiply, _multiply]
        shapes: (n, *s) ~ (n, *s, _, ...)
        unless:
          - {source: ['*mask*', '*weight*', adv*, returns, reward*]}
          - {shapes: '(n, *s) ~ (n, *s, 1)'}
    only: {differ: rank}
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
    sign: The failing operation applies a mask to attention scores.
    when:
      - {function: dot_product_attention_weights}
      - {frames: haiku/_src/attention.py, function: where}
      - function: where
        source:
          [attn*, att, attention*, causal_mask, '*scores, -1e9', '*scores, -jnp.inf',
           '-1e9, scores', '-jnp.inf, scores']
      - source: ['*mask*', causal, pad*]
        shapes:
          ['(b, k) ~ (b, _, k, k)', '(b, k) ~ (b, k, k)', '(b, k, k) ~ (b, _, k, k)',
           '(m, m) ~ (_, ..., k, k)']
        unless:
          function:
            [rewriting_take, _rewriting_take, _index_to_gather, _scatter_update, take_along_axis,
             equal]
    only: {shapes: ['(_, _, ...)']}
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
  - cause: >-
      A table with one row per position, such as position embeddings, has another length than the
      input.
    fix: >-
      If the table is the longer one, cut it to the input: `x + table[: x.shape[1]]`. If the input
      is longer by one, drop the target token with `tokens[:, :-1]`, or count the class token in the
      table. Otherwise build a longer table.
    sign: The shapes agree in width and differ in length, and one has no batch axis.
    when:
      shapes: ['(_, a, d) ~ (b, d)', '(_, d, d) ~ (b, d)', '(_, a, d) ~ (d, d)']
      function: [add, _add]
      unless:
        - {whose: library}
        - source: ['*mask*', causal, pad*]
          shapes:
            ['(b, k) ~ (b, _, k, k)', '(b, k) ~ (b, k, k)', '(b, k, k) ~ (b, _, k, k)',
             '(m, m) ~ (_, ..., k, k)']
        - shapes:
            ['(n, *s, d) ~ (n, _, ..., *s, d)', '(_, c, _, _) ~ (c,)', '(n, *s) ~ (n, *s, _, ...)']
    only: {shapes: '(_, _, _, ...)'}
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
    sign: The failing operation is `==`, and one side has a class axis.
    when:
      function: [equal, _operator_eq]
      shapes: (n, *s) ~ (n, *s, _, ...)
      unless: {source: [arange, '*mask*']}
    only: {function: [equal, _operator_eq, not_equal, _operator_ne]}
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
    when: {frames: equinox/nn/_linear.py, whose: library}
    only: {frames: equinox}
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
  - cause: The labels do not have the shape of the logits without their last axis.
    fix: >-
      Put the classes on the last axis of the logits; do not transpose them as for PyTorch. Then
      take both from the same batch and positions: to predict the next token, pair `logits[:, :-1]`
      with `tokens[:, 1:]`.
    sign: The error is raised inside a loss with integer labels.
    when: {function: softmax_cross_entropy_with_integer_labels}
    only: {function: [softmax_cross_entropy_with_integer_labels, take_along_axis]}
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
    when: {function: [rewriting_take, _rewriting_take, _index_to_gather, index_to_gather]}
    only: {frames: [jax/_src/numpy/indexing.py, jax/_src/numpy/lax_numpy.py, jax/_src/ops]}
    example: |
      import jax.numpy as jnp

      x = jnp.arange(16).reshape(4, 4)
      rows, cols = jnp.array([0, 2]), jnp.array([0, 1, 3])

      # before
      block = x[rows, cols]

      # after
      block = x[jnp.ix_(rows, cols)]
      assert block.tolist() == [[0, 1, 3], [8, 9, 11]]
  - cause: One term still has an axis that the other, with one value per example, does not have.
    fix: >-
      Remove that axis where the term is made: `.sum(axis=-1)` for a loss per feature, `@` in place
      of `*` for a weighted sum, or one squeezed output for a regression. Write `v[:, None]` only if
      the shorter array should repeat along it, like a row's mean or offset.
    sign: In a sum or difference, one shape is the other with more axes at the end.
    when:
      shapes: (n, *s) ~ (n, *s, _, ...)
      function: [add, _add, subtract, _subtract]
      unless:
        - {whose: library}
        - source: ['*mask*', causal, pad*]
          shapes:
            ['(b, k) ~ (b, _, k, k)', '(b, k) ~ (b, k, k)', '(b, k, k) ~ (b, _, k, k)',
             '(m, m) ~ (_, ..., k, k)']
        - {shapes: '(n, *s) ~ (n, *s, 1)'}
        - source:
            ['*.max(', '*.min(', logsumexp(, '*.mean(axis', '*.mean(1)', '*.mean(-1)',
             '- jnp.mean(', '- mean', '- mu']
    only: {differ: rank}
    example: |
      import jax.numpy as jnp

      squared_errors, penalty = jnp.ones((2, 3)), jnp.array([0.5, 1.0])

      # before
      losses = squared_errors + penalty

      # after
      losses = squared_errors.sum(axis=-1) + penalty
      assert losses.tolist() == [3.5, 4.0]
  - cause: One array has a last axis of size 1 that the other lacks.
    fix: >-
      Drop it with `.squeeze(-1)`, so that both have the same shape. A layer with one output and
      `keepdims=True` both leave such an axis.
    sign: The shapes are equal but for a trailing 1.
    when:
      shapes: (n, *s) ~ (n, *s, 1)
      unless:
        - {whose: library}
        - function:
            [rewriting_take, _rewriting_take, _index_to_gather, _scatter_update, take_along_axis,
             equal]
        - function: where
          source:
            [attn*, att, attention*, causal_mask, '*scores, -1e9', '*scores, -jnp.inf',
             '-1e9, scores', '-jnp.inf, scores']
        - source: ['*mask*', causal, pad*]
          shapes:
            ['(b, k) ~ (b, _, k, k)', '(b, k) ~ (b, k, k)', '(b, k, k) ~ (b, _, k, k)',
             '(m, m) ~ (_, ..., k, k)']
    only: {shapes: '(..., 1)'}
    example: |
      import jax.numpy as jnp

      predicted, targets = jnp.ones((2, 3, 1)), jnp.zeros((2, 3))

      # before
      errors = predicted - targets

      # after
      errors = predicted.squeeze(-1) - targets
      assert errors.tolist() == [[1.0] * 3] * 2
  - cause: An array should repeat over positions or pixels, but lacks those axes.
    fix: >-
      Insert a size-1 axis for each: `v[:, None, :]` for one vector per sequence, `v[:, None, None,
      :]` for one per image, and `v[:, None, None]` for one value per channel of channels-first
      images.
    sign: The sizes of the shorter shape appear in the longer one, but not all at its end.
    when:
      shapes: ['(n, *s, d) ~ (n, _, ..., *s, d)', '(_, c, _, _) ~ (c,)']
      unless:
        - {whose: library}
        - function:
            [rewriting_take, _rewriting_take, _index_to_gather, _scatter_update, take_along_axis,
             equal]
        - function: where
          source:
            [attn*, att, attention*, causal_mask, '*scores, -1e9', '*scores, -jnp.inf',
             '-1e9, scores', '-jnp.inf, scores']
        - source: ['*mask*', causal, pad*]
          shapes:
            ['(b, k) ~ (b, _, k, k)', '(b, k) ~ (b, k, k)', '(b, k, k) ~ (b, _, k, k)',
             '(m, m) ~ (_, ..., k, k)']
        - {shapes: '(n, *s) ~ (n, *s, _, ...)'}
    only: {shapes: '(_, _, _, ...)'}
    example: |
      import jax.numpy as jnp

      x, context = jnp.zeros((2, 3, 4)), jnp.arange(8.0).reshape(2, 4)

      # before
      hidden = x + context

      # after
      hidden = x + context[:, None, :]
      assert hidden[1, 2].tolist() == [4, 5, 6, 7]
  - cause: >-
      A vector with one entry per feature, such as a bias or a scale, is not as long as the last
      axis.
    fix: >-
      Create it with the width of the array that it meets. A bias takes its layer's output size, not
      the input size, and statistics must come from the same columns. For every pair of entries, add
      an axis with `[..., None]`.
    sign: The vector's length is on no axis of the other array.
    when:
      shapes: (_, ..., _) ~ (_,)
      unless:
        - {whose: library}
        - function:
            [rewriting_take, _rewriting_take, _index_to_gather, _scatter_update, take_along_axis,
             equal]
        - function: where
          source:
            [attn*, att, attention*, causal_mask, '*scores, -1e9', '*scores, -jnp.inf',
             '-1e9, scores', '-jnp.inf, scores']
        - {source: ['*mask*', causal, padding, tril]}
        - {function: where}
        - {shapes: '(..., n, ...) ~ (n,)'}
    only: {shapes: '(_, ..., _) ~ (_,)'}
    example: |
      import jax.numpy as jnp

      x, w = jnp.ones((5, 3)), jnp.ones((3, 2))

      # before
      y = x @ w + jnp.ones(w.shape[0])

      # after
      y = x @ w + jnp.ones(w.shape[1])
      assert y[0].tolist() == [4.0, 4.0]
  - cause: A NumPyro plate has another size than the parameters of the distribution inside it.
    fix: >-
      Give the plate (first shape) and the parameters (second) one entry per observation. Size the
      plate from the model's arguments, as in `len(x)`, not from a constant or the groups. Index
      per-group values with `effect[group]`, and with `subsample_size`, index the data by the
      plate's indices. On NumPyro 0.14, also remove deterministic sites from the samples that
      you give `Predictive`.
    sign: The error is raised where a plate expands a `sample` site.
    when:
      frames: numpyro/primitives.py
      function: process_message
      source: broadcast_shapes
      unless: {shapes: '(n,) (n, _, ...)'}
    only: {frames: numpyro}
    example: |
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist

      def model(x, size):
          with numpyro.plate("data", size):
              return numpyro.sample("y", dist.Delta(2 * x))
      x = jnp.arange(3.0)

      # before
      y = numpyro.handlers.seed(model, 0)(x, 10)

      # after
      y = numpyro.handlers.seed(model, 0)(x, len(x))
      assert y.tolist() == [0.0, 2.0, 4.0]
  - cause: A distribution in a NumPyro plate has a further axis after the plate's.
    fix: >-
      If each observation is one number, reduce the parameter to one per row, as with `x @ w` in
      place of `x * w`. If each is a vector, declare that with `.to_event(1)` on the distribution.
    sign: The plate's size is the first axis of the distribution, but a plate takes the last.
    when:
      frames: numpyro/primitives.py
      function: process_message
      source: broadcast_shapes
      shapes: (n,) (n, _, ...)
    only: {frames: numpyro}
    example: |
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist

      def model(mean):
          with numpyro.plate("data", len(mean)):
              return numpyro.sample("y", dist.Delta(mean))
      x, w = jnp.ones((3, 2)), jnp.array([1.0, 2.0])

      # before
      y = numpyro.handlers.seed(model, 0)(x * w)

      # after
      y = numpyro.handlers.seed(model, 0)(x @ w)
      assert y.tolist() == [3.0] * 3
  - cause: >-
      The parameters of a NumPyro distribution and its observed values do not all have the same
      shape.
    fix: >-
      Give every parameter one entry per observation, or a single one. Index per-group values with
      `effect[group]`, sum over features with `x @ w`, and take inputs and `obs` from the same rows.
      To predict for new inputs, leave `obs` as `None`.
    sign: The error is raised inside `numpyro.distributions`.
    when:
      frames: numpyro/distributions
      whose: library
      unless:
        - {frames: numpyro/primitives.py, function: process_message, source: broadcast_shapes}
        - function:
            [rewriting_take, _rewriting_take, _index_to_gather, _scatter_update, take_along_axis,
             equal]
    only: {frames: numpyro}
    example: |
      import jax.numpy as jnp
      import numpyro.distributions as dist

      effect, group, scale = jnp.array([1.0, 2.0]), jnp.array([0, 1, 1]), jnp.ones(3)

      # before
      likelihood = dist.Normal(effect, scale)

      # after
      likelihood = dist.Normal(effect[group], scale)
      assert likelihood.mean.tolist() == [1.0, 2.0, 2.0]
preventionTips:
  - >-
    Test with a different size on every axis. If batch size and width are equal, this mistake
    broadcasts along the wrong axis without an error.
tags: [numpy]
backgroundTag: shape-mismatch

id: "fcafe0365776"
repo: jax-ml/jax
slug: got-incompatible-shapes-for-broadcasting
writtenBy: model
errorMessage: "{name} got incompatible shapes for broadcasting: {shapes}."
errorClass: TypeError
common: 2
compare: broadcast
symptoms:
  - shape mismatch
  - adding or multiplying two arrays of different lengths fails
  - residual connection has another width than the layer output
  - used * instead of matrix multiplication
  - subtracting arrays that are off by one fails
documentation: >-
  The operands of an elementwise operation have shapes that do not broadcast: on some axis their
  sizes differ and neither is 1. The first word is the operation (`add` for `+`, `mul` for `*`,
  `sub`, `div`), and the shapes follow in operand order. Compare them position by position to find
  that axis. A leading 1 that you do not recognise may have been added by JAX to equalise the number
  of axes.
triggerScenarios: >-
  Two sequences whose lengths are off by one after a shift or `jnp.diff`. A table built for the
  maximum length (positions, a mask) combined with a shorter input. One operand transposed. The two
  sides of a residual connection with different widths.
commonSituations: >-
  A checkpoint used with another sequence length, image size or model width than it was trained
  with. A last batch that is smaller than the rest.
solutions:
  - cause: >-
      The two arrays differ in length: they do not hold the same examples, steps or features.
    fix: >-
      Find which length is unintended, and mend it where that array is made: take inputs and targets
      from the same rows or shard, take sizes from the data, and give earlier splits and reductions
      the right `axis`. For per-group values write `effect[group]`, and for all pairs `a[:, None] -
      b[None]`. Cut only a maximum-length table.
    sign: The shapes differ on the first axis alone.
    when:
      - shapes: (a, *s) (b, *s)
        unless:
          - {whose: library}
          - {function: _apply_masks}
          - {source: ['*mask*', causal, padding, tril]}
          - {caller: [scan(], source: ['@', dot], shapes: '(a, d) (b, d)'}
          - {source: ['*center*', '*centre*', '*centroid*', linalg.norm], shapes: '(a, d) (b, d)'}
          - {frames: numpyro, whose: reader, shapes: '(a,) (b,)'}
          - shapes: ['(n, *t) ~ (n+1, *t)', '(b, n) ~ (b, n+1)']
            unless:
              shapes:
                ['(..., 2, ...) ~ (..., 3, ...)', '(3, ...) ~ (4, ...)', '(_, 3) ~ (_, 4)',
                 '(4, ...) ~ (5, ...)', '(_, 4) ~ (_, 5)']
      - shapes: (a, *s) (b, *s)
        function: [softmax_cross_entropy, safe_softmax_cross_entropy, sigmoid_binary_cross_entropy]
        unless: {source: ['*mask*', causal, padding, tril]}
    example: |
      import jax.numpy as jnp

      x, y, rows = jnp.arange(8.0), 2 * jnp.arange(8.0), jnp.array([1, 4, 6])

      # before
      errors = 2 * x[rows] - y

      # after
      errors = 2 * x[rows] - y[rows]
      assert errors.tolist() == [0.0] * 3
  - cause: >-
      The two arrays have different widths: a layer's output does not match what it is combined
      with.
    fix: >-
      Give the layer that made one array the width of the other. A residual branch must end as wide
      as its input, as with `nn.Dense(x.shape[-1])`, and a last layer needs one output per target
      column. Where a block should change the width, project the skip path too. Do not slice
      features to fit.
    sign: The shapes differ on the last axis alone.
    when:
      shapes: (n, *s, a) (n, *s, b)
      unless:
        - {whose: library}
        - {function: _apply_masks}
        - {source: ['*mask*', causal, padding, tril]}
        - {source: [one_hot*, onehot*, log_softmax], shapes: '(_, ..., a) (_, ..., b)'}
        - shapes: (b, n) ~ (b, n+1)
          unless:
            shapes:
              ['(..., 2, ...) ~ (..., 3, ...)', '(3, ...) ~ (4, ...)', '(_, 3) ~ (_, 4)',
               '(4, ...) ~ (5, ...)', '(_, 4) ~ (_, 5)']
    only: {shapes: ['(..., a) (..., b)']}
    example: |
      import jax
      import jax.numpy as jnp

      x, up, down = jnp.ones((2, 4)), jnp.ones((4, 8)), jnp.ones((8, 4))

      # before
      y = x + jax.nn.relu(x @ up)

      # after
      y = x + jax.nn.relu(x @ up) @ down
      assert y[0].tolist() == [33.0] * 4
  - cause: >-
      `*` multiplies element by element, where a matrix product was meant.
    fix: Write `a @ b`. If each element should meet its counterpart, transpose one operand instead.
    sign: The operation is `mul`, and the first matrix has as many columns as the second has rows.
    when:
      text: mul got
      shapes: ['(a, b) (b, c)', '(a, b) (b, a)']
      unless:
        - {whose: library}
        - {source: ['*mask*', causal, padding, tril]}
        - {source: [one_hot*, onehot*, log_softmax], shapes: '(_, ..., a) (_, ..., b)'}
    only: {value: name, holds: mul}
    example: |
      import jax.numpy as jnp

      x = jnp.ones((4, 3))
      weight = jnp.arange(6.0).reshape(3, 2)

      # before
      y = x * weight

      # after
      y = x @ weight
      assert y[0].tolist() == [6.0, 9.0]
  - cause: The labels of a cross-entropy do not have the shape of the logits.
    fix: >-
      Use the data's number of classes for both the model's last layer and `jax.nn.one_hot`. A label
      that does not fit becomes all zeros, so check `labels.max()`. If an earlier axis differs, take
      logits and labels from the same positions, and put the classes last.
    sign: The failing operation is part of a cross-entropy.
    when:
      - function: [softmax_cross_entropy, safe_softmax_cross_entropy, sigmoid_binary_cross_entropy]
        unless: {shapes: '(a, *s) (b, *s)'}
      - source: [one_hot*, onehot*, log_softmax]
        shapes: (_, ..., a) (_, ..., b)
        unless:
          - {source: ['*mask*', causal, padding, tril]}
          - shapes:
              ['(*s, a, b) (*s, b, a)', '(a, b, *s) (b, a, *s)', '(_, c, h, h) ~ (_, h, h, c)',
               '(_, c, h, w) ~ (_, h, w, c)']
    only: {value: name, holds: mul}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      logits = jnp.log(jnp.array([[0.5, 0.25, 0.25], [0.1, 0.1, 0.8]]))
      labels = jnp.array([0, 2])

      # before
      loss = optax.softmax_cross_entropy(logits, jax.nn.one_hot(labels, 10))

      # after
      loss = optax.softmax_cross_entropy(logits, jax.nn.one_hot(labels, logits.shape[-1]))
      assert jnp.allclose(loss, -jnp.log(jnp.array([0.5, 0.8])))
  - cause: A mask lacks axes, or was made for another length.
    fix: >-
      Give the mask the axes of what it masks, and build it from the same tokens. For attention
      these are `(batch, heads, queries, keys)`: a `(batch, keys)` padding mask becomes `mask[:,
      None, None, :]`, and a causal one `mask[..., :length, :length]`. If the tokens were shifted,
      shift the mask too.
    sign: The failing operation applies or combines a mask.
    when:
      - {function: [_apply_masks, dot_product_attention_weights]}
      - source: ['*mask*', causal, tril]
        whose: reader
        unless:
          - shapes:
              ['(*s, a, b) (*s, b, a)', '(a, b, *s) (b, a, *s)', '(_, c, h, h) ~ (_, h, h, c)',
               '(_, c, h, w) ~ (_, h, w, c)']
          - {source: ['*drop*', keep*, bernoulli]}
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.arange(24.0).reshape(2, 3, 2, 2) / 24  # (batch, length, heads, size)
      is_token = jnp.array([[True, True, False], [True, True, True]])

      # before
      y = jax.nn.dot_product_attention(x, x, x, mask=is_token)

      # after
      y = jax.nn.dot_product_attention(x, x, x, mask=is_token[:, None, None, :])
      short = x[:1, :2]
      assert jnp.allclose(y[:1, :2], jax.nn.dot_product_attention(short, short, short), atol=1e-5)
  - cause: The optimizer's state was made for parameters of other shapes.
    fix: >-
      After replacing a layer or loading other weights, create the state again with
      `optimizer.init(params)`, or build a new `nnx.Optimizer`. This resets momentum and the step
      count.
    sign: The error is raised inside an Optax `update`.
    when:
      frames: optax
      function: [tree_update_moment, tree_update_moment_per_elem_norm, update_fn]
    only: {frames: optax}
    example: |
      import jax.numpy as jnp
      import optax

      optimizer = optax.adam(0.1)
      state = optimizer.init({"head": jnp.zeros(4)})
      params = {"head": jnp.zeros(2)}  # a new head for two classes
      grads = {"head": jnp.ones(2)}

      # before
      updates, state = optimizer.update(grads, state)

      # after
      updates, state = optimizer.update(grads, optimizer.init(params))
      assert jnp.allclose(updates["head"], -0.1, atol=1e-4)
  - cause: >-
      A Flax normalisation layer was built for another number of features than the input's last axis
      has.
    fix: >-
      Set `num_features` to the width of the layer before it. If the images are `(batch, channels,
      height, width)`, move the channels last with `x.transpose(0, 2, 3, 1)`.
    sign: The traceback ends in Flax's `normalization.py`.
    when: {frames: [flax/nnx/nn/normalization.py, flax/linen/normalization.py]}
    only: {frames: [flax/nnx/nn/normalization.py, flax/linen/normalization.py]}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      norm = nnx.BatchNorm(3, rngs=nnx.Rngs(0))
      images = jnp.arange(24.0).reshape(2, 3, 2, 2)  # channels first

      # before
      y = norm(images)

      # after
      y = norm(images.transpose(0, 2, 3, 1))
      red = images[:, 0]
      assert jnp.allclose(y[..., 0], (red - red.mean()) / red.std(), atol=1e-3)
  - cause: A recurrent cell's carry was made for another batch size.
    fix: >-
      Make the carry from each batch: `cell.initialize_carry(x.shape, rngs)` in NNX, or
      `cell.initialize_carry(key, x.shape)` in Linen, where `x` is one time step. If you scan the
      cell yourself, scan over time, not the batch.
    sign: The traceback ends in Flax's `recurrent.py`.
    when:
      frames: [flax/nnx/nn/recurrent.py, flax/linen/recurrent.py]
      whose: library
      shapes: (a, ...) (b, ...)
    only: {frames: [flax/nnx/nn/recurrent.py, flax/linen/recurrent.py]}
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      cell = nn.GRUCell(features=2)
      key = jax.random.key(0)
      full = jnp.ones((4, 3))
      carry = cell.initialize_carry(key, full.shape)
      params = cell.init(key, carry, full)
      last = full[:3]

      # before
      _, y = cell.apply(params, carry, last)

      # after
      _, y = cell.apply(params, cell.initialize_carry(key, last.shape), last)
      assert jnp.allclose(y, cell.apply(params, carry, full)[1][:3], atol=1e-5)
  - cause: One operand has its axes in another order than the other.
    fix: >-
      Transpose the one that is laid out the other way, with `.T` for a matrix or `jnp.moveaxis` for
      more axes. A `reshape` would run too, and scramble the values.
    sign: The two shapes have the same sizes in a different order.
    when:
      shapes:
        ['(*s, a, b) (*s, b, a)', '(a, b, *s) (b, a, *s)', '(_, c, h, h) ~ (_, h, h, c)',
         '(_, c, h, w) ~ (_, h, w, c)']
      unless: [{whose: library}, {function: _apply_masks}, {text: mul got, shapes: '(a, b) (b, a)'}]
    only: {shapes: ['(..., a, ...) (..., a, ...)']}
    example: |
      import jax.numpy as jnp

      predicted, observed = jnp.ones((3, 2)), jnp.arange(6.0).reshape(2, 3)

      # before
      errors = predicted - observed

      # after
      errors = predicted - observed.T
      assert errors[1].tolist() == [0.0, -3.0]
  - cause: >-
      One array is one step longer, as after a shift, a `jnp.diff` or an added first or last value.
    fix: >-
      Take the same steps on both sides: pair `x[1:]` or `jnp.diff(x)` with `x[:-1]`. `lax.scan`
      does not return its initial state, and `n` intervals have `n + 1` grid points. If no step was
      added or dropped, make both arrays from the same rows and sizes.
    sign: One axis differs by exactly 1.
    when:
      shapes: ['(n, *t) ~ (n+1, *t)', '(b, n) ~ (b, n+1)']
      unless:
        - {whose: library}
        - {function: _apply_masks}
        - {source: ['*mask*', causal, padding, tril]}
        - {caller: [scan(], source: ['@', dot], shapes: '(a, d) (b, d)'}
        - {source: ['*center*', '*centre*', '*centroid*', linalg.norm], shapes: '(a, d) (b, d)'}
        - {frames: numpyro, whose: reader, shapes: '(a,) (b,)'}
        - {source: [one_hot*, onehot*, log_softmax], shapes: '(_, ..., a) (_, ..., b)'}
        - shapes:
            ['(..., 2, ...) ~ (..., 3, ...)', '(3, ...) ~ (4, ...)', '(_, 3) ~ (_, 4)',
             '(4, ...) ~ (5, ...)', '(_, 4) ~ (_, 5)']
    only: {shapes: ['(..., n, ...) ~ (..., n+1, ...)']}
    example: |
      import jax.numpy as jnp

      prices = 2.0 ** jnp.arange(7)

      # before
      growth = jnp.diff(prices) / prices

      # after
      growth = jnp.diff(prices) / prices[:-1]
      assert growth.tolist() == [1.0] * 6
  - cause: >-
      Two sequences have different lengths, as when position embeddings are made for another length.
    fix: >-
      If one is a table for the maximum length, cut it to the input: `table[:, : x.shape[1]]`. If
      the input is the longer one, count what was added to it, such as a class token or the last
      target token. Shift inputs and targets alike.
    sign: The shapes have three axes, and the middle one differs.
    when:
      shapes: ['(_, a, *s) (_, b, *s)']
      unless:
        - {whose: library}
        - {function: _apply_masks}
        - {source: ['*mask*', causal, padding, tril]}
        - shapes:
            ['(*s, a, b) (*s, b, a)', '(a, b, *s) (b, a, *s)', '(_, c, h, h) ~ (_, h, h, c)',
             '(_, c, h, w) ~ (_, h, w, c)', '(_, _) (_, _)', '(_, _, _, _, ...) (...)']
    only: {shapes: '(_, _, _, ...) (...)'}
    example: |
      import jax.numpy as jnp

      x, table = jnp.ones((2, 3, 4)), jnp.arange(32.0).reshape(1, 8, 4)

      # before
      hidden = x + table

      # after
      hidden = x + table[:, : x.shape[1]]
      assert hidden[1, 2, 0] == 9.0
  - cause: >-
      Two feature maps have different heights and widths, after a stride, a pooling or `VALID`
      padding.
    fix: >-
      Give both paths the same total stride, and use `SAME` padding. In a residual block that
      downsamples, put a 1x1 convolution with that stride on the skip path. A decoder must upsample
      by as much as the encoder went down.
    sign: The shapes have four axes, and both middle ones differ.
    when:
      shapes: ['(_, a, a, _) (_, b, b, _)', '(_, a, b, _) (_, c, d, _)']
      unless:
        - {whose: library}
        - {function: _apply_masks}
        - {source: ['*mask*', causal, padding, tril]}
        - shapes:
            ['(*s, a, b) (*s, b, a)', '(a, b, *s) (b, a, *s)', '(_, c, h, h) ~ (_, h, h, c)',
             '(_, c, h, w) ~ (_, h, w, c)', '(_, 1, 1, _) ~ (...)']
    only: {shapes: '(_, _, _, _, ...) (...)'}
    example: |
      import jax.numpy as jnp
      from jax import lax

      x = jnp.ones((1, 4, 4, 1))
      def conv(x, size):
          kernel = jnp.ones((size, size, 1, 1))
          return lax.conv_general_dilated(x, kernel, (2, 2), "SAME", dimension_numbers=("NHWC", "HWIO", "NHWC"))

      # before
      y = conv(x, 2) + x

      # after
      y = conv(x, 2) + conv(x, 1)
      assert y.ravel().tolist() == [5.0] * 4
  - cause: >-
      Every row of one array should meet every row of the other, but they are paired one to one.
    fix: >-
      Give each its own axis, as in `points[:, None, :] - centers[None, :, :]`. For each point's own
      centre only, write `centers[assignment]`.
    sign: The line computes distances between two sets with different numbers of rows.
    when:
      source: ['*center*', '*centre*', '*centroid*', linalg.norm]
      shapes: (a, d) (b, d)
      unless:
        - {whose: library}
        - {source: ['*mask*', causal, padding, tril]}
        - {caller: [scan(], source: ['@', dot], shapes: '(a, d) (b, d)'}
    only: {shapes: '(a, *s) (b, *s)'}
    example: |
      import jax.numpy as jnp

      points, centers = jnp.arange(10.0).reshape(5, 2), jnp.zeros((3, 2))

      # before
      offsets = points - centers

      # after
      offsets = points[:, None, :] - centers[None, :, :]
      assert offsets[4, 2].tolist() == [8.0, 9.0]
  - cause: >-
      The carry and one step's input have different batch sizes, often because `scan` runs over the
      batch.
    fix: >-
      Put time on the first axis before scanning, with `jnp.swapaxes(xs, 0, 1)`, and swap the
      outputs back. If time is first already, make the initial carry with this batch's size.
    sign: Products inside a `scan` differ in their number of rows.
    when:
      caller: [scan(]
      source: ['@', dot]
      shapes: (a, d) (b, d)
      unless: [{whose: library}, {source: ['*mask*', causal, padding, tril]}]
    only: {shapes: '(a, ...) (b, ...)'}
    example: |
      import jax.numpy as jnp
      from jax import lax

      xs, h0, w = jnp.ones((2, 5, 3)), jnp.zeros((2, 4)), jnp.ones((3, 4))  # batch, time, features
      def cell(h, x):
          return h + x @ w, None

      # before
      h, _ = lax.scan(cell, h0, xs)

      # after
      h, _ = lax.scan(cell, h0, jnp.swapaxes(xs, 0, 1))
      assert h.tolist() == [[15.0] * 4] * 2
  - cause: >-
      In a NumPyro model, an array with one value per group or feature meets one with a value per
      observation.
    fix: >-
      Index the group's values by each observation's group, as in `effect[group]`. If both should be
      per observation, take the size of their plate from the model's arguments and pass data of one
      length.
    sign: Two vectors of different lengths meet in a function that NumPyro runs.
    when:
      frames: numpyro
      whose: reader
      shapes: (a,) (b,)
      unless: {source: ['*mask*', causal, padding, tril]}
    only: {frames: numpyro}
    example: |
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist

      group, x = jnp.array([0, 0, 1, 1, 1]), jnp.zeros(5)
      def model(predict):
          effect = numpyro.sample("effect", dist.Delta(jnp.array([1.0, 2.0])))
          return predict(effect)
      run = numpyro.handlers.seed(model, 0)

      # before
      mean = run(lambda effect: effect + x)

      # after
      mean = run(lambda effect: effect[group] + x)
      assert mean.tolist() == [1, 1, 2, 2, 2]
  - cause: NumPyro 0.14 makes `Predictive` reuse deterministic sites, which have the length of the training data.
    fix: >-
      Upgrade NumPyro, whose later releases compute those sites again for the new inputs. In your own code, you can instead
      delete them from the samples that `Predictive` is given.
    sign: The error comes from `predict` of LightweightMMM, or from `Predictive` on NumPyro 0.14.
    when:
      - {frames: lightweight_mmm, function: _predict}
      - {function: _predictive, release: 'numpyro>=0.14,<0.15'}
    only: {paste: [lightweight_mmm, Predictive, _predictive]}
    install: numpyro>=0.15.0
    needs: NumPyro 0.14
references:
  - https://github.com/google/lightweight_mmm/issues/308
  - https://github.com/pyro-ppl/numpyro/issues/1772
  - https://github.com/huggingface/diffusers/issues/3762
tags: [numpy, lax]
backgroundTag: shape-mismatch

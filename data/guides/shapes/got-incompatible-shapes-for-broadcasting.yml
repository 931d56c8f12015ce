id: "fcafe0365776"
repo: jax-ml/jax
slug: got-incompatible-shapes-for-broadcasting
writtenBy: model
errorMessage: "{name} got incompatible shapes for broadcasting: {shapes}."
errorClass: TypeError
common: 2
symptoms: [shape mismatch]
documentation: >-
  An elementwise operation needs each axis to have the same size in both operands, or size 1 in one
  of them. The first word is the operation (`add` for `+`, `mul` for `*`, `sub`, `div`), and the
  shapes follow in operand order. Compare them position by position: the axis where they differ and
  neither is 1 is the fault. A leading 1 that you do not recognise may have been added by JAX to
  equalise the number of axes.
triggerScenarios: >-
  Two sequences whose lengths are off by one after a shift or `jnp.diff`. A table built for the
  maximum length (positions, a mask) combined with a shorter input. One operand transposed. The two
  sides of a residual connection with different widths.
commonSituations: >-
  A checkpoint used with another sequence length, image size or model width than it was trained
  with. A last batch that is smaller than the rest.
solutions:
  - cause: >-
      Two arrays that should match differ on one axis, because of a constant size, a shift or a
      layer's width.
    fix: >-
      Find which axis differs. Groups against rows: index by each row's group, as in
      `effect[group]`. Batch: take the size from `x.shape[0]`, as the last batch can be short.
      Length: cut a table to the input with `table[:length]`, or shift both sides (`x[1:]` with
      `x[:-1]`). Width: make the layer's output as wide as what it is added to. Never slice batch or
      features just to fit.
    sign: The shapes are equal except in one position.
    example: |
      import jax.numpy as jnp

      positions = jnp.arange(16.0).reshape(8, 2)  # made for up to 8 tokens
      tokens = jnp.ones((5, 2))

      # before
      hidden = tokens + positions

      # after
      hidden = tokens + positions[: tokens.shape[0]]
      assert hidden[-1].tolist() == [9.0, 10.0]
  - cause: The two sides of a residual connection have different widths.
    fix: >-
      End the branch with a layer as wide as its input, such as `nn.Dense(x.shape[-1])`. If the
      width should change, send the skip path through a linear layer or a 1x1 convolution with the
      same stride.
    sign: The operation is `add`, and the last axes differ.
    when: {value: name, holds: add, source: ["+ residual", "residual +", "+= residual", "+ skip", "+ shortcut", "shortcut +", "+ identity"]}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.ones((2, 4))
      rngs = nnx.Rngs(0)
      up, down = nnx.Linear(4, 8, rngs=rngs), nnx.Linear(8, 4, rngs=rngs)
      residual = x

      # before
      y = nnx.relu(up(x)) + residual

      # after
      y = down(nnx.relu(up(x))) + residual
      branch = jnp.maximum(x @ up.kernel[...], 0) @ down.kernel[...]
      assert jnp.allclose(y, x + branch, atol=1e-5)
  - cause: One operand is transposed, or `*` stands where a matrix product was meant.
    fix: >-
      For `(3, 4)` and `(4, 3)`, transpose one with `.T`; reshaping it would run and scramble the
      values. For a matrix product write `a @ b`, and for every pair from two vectors `a[:, None] *
      b[None, :]`.
    sign: A size from one shape stands in another position in the other.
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
      If the last axes differ, use the data's number of classes for both the model's last layer and
      `jax.nn.one_hot`. Check `labels.max()` before you lower it: a label that does not fit becomes
      all zeros and adds no loss. If an earlier axis differs, logits and labels come from different
      batches or positions: shift both, and check that no reshape in the model changes the batch
      size.
    sign: The operation is `mul`, inside a cross-entropy.
    when: {function: [softmax_cross_entropy, safe_softmax_cross_entropy, sigmoid_binary_cross_entropy]}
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
  - cause: An attention mask lacks axes, or was made for another length.
    fix: >-
      Give the mask four axes, `(batch, 1, queries or 1, keys)`. A padding mask of shape `(batch,
      keys)` becomes `mask[:, None, None, :]`. Cut a causal mask of the maximum length with
      `mask[..., :length, :length]`.
    sign: The traceback goes through `dot_product_attention`, and one shape starts with `1, 1`.
    when: {function: [_apply_masks, dot_product_attention_weights]}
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
    sign: The traceback goes through an Optax `update`, and the shapes are those of a weight.
    when: {frames: optax, function: [tree_update_moment, tree_update_moment_per_elem_norm, update_fn]}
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
  - cause: A recurrent cell's state was made for another batch size.
    fix: >-
      Make the state from each batch: `cell.initialize_carry(x.shape, rngs)` in NNX, or
      `cell.initialize_carry(key, x.shape)` in Linen, where `x` is one time step.
    sign: The traceback ends in Flax's `recurrent.py`, and the first axes differ.
    when: {frames: [flax/nnx/nn/recurrent.py, flax/linen/recurrent.py], source: [dense_h, "dense_h*", "self.hi", "self.hf"]}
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
references:
  - https://github.com/huggingface/diffusers/issues/3762
tags: [numpy, lax]
backgroundTag: shape-mismatch

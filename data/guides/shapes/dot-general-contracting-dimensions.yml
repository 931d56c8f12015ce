id: "3d099ea5ac27"
repo: jax-ml/jax
slug: dot-general-contracting-dimensions
writtenBy: model
errorMessage: "dot_general requires contracting dimensions to have the same shape, got {lhs} and {rhs}."
wordings:
  - "Incompatible shapes for dot: got {lhs} and {rhs}."
errorClass: TypeError
common: 2
symptoms:
  - shape mismatch
  - matmul
  - dot
  - matrix multiplication
  - inner sizes of a matrix product do not match
  - linear layer gets the wrong number of input features
  - x @ W fails because a transpose is missing
  - Equinox Linear fails on a batch
documentation: >-
  The contracting dimensions of a matrix product, the axes that it sums over, have different sizes
  in the two operands. `dot_general` is the primitive behind `@`, `jnp.dot` and dense layers. The
  tuples hold only the contracting sizes, left operand first. Flax computes `x @ kernel`, so it
  prints the input's width and then the layer's. Equinox computes `weight @ x`, so it prints the
  layer's width first. The older "Incompatible shapes for dot" wording prints whole shapes.
triggerScenarios: >-
  A weight matrix stored as `(out, in)` and used as `(in, out)`. An input with a different number of
  features than the layer was built for. An Equinox layer called on a batch. An image that was not
  flattened before a dense layer.
commonSituations: >-
  Weights imported from PyTorch. A checkpoint restored for an environment, vocabulary or image size
  other than the one it was trained on.
solutions:
  - cause: >-
      In `a @ b`, the last axis of `a` (first number) does not match the rows of `b` (second
      number).
    fix: >-
      If the matching size is on an operand's other axis, add or remove a `.T`, or swap the
      operands: `x @ w` needs `w` as `(in, out)`, and `w @ x` takes one example. If not, check that
      the last axis of `x` holds one example's features, flattening images or grids, and then create
      `w` with that many rows.
    sign: The failing line is a product that you wrote.
    when:
      whose: reader
      unless:
        - {source: ['transpose(0, 1)', 'transpose(0,1)', 'transpose(-2, -1)', 'transpose(-2,-1)']}
        - {shapes: '(1,) ~ (_,)'}
        - {caller: scan(, source: [h, carry, hidden, state, h_prev]}
        - {caller: [restored*, ckpt*]}
    example: |
      import jax.numpy as jnp

      x = jnp.ones((4, 3))  # (batch, in)
      weight = jnp.arange(6.0).reshape(2, 3)  # (out, in)

      # before
      y = x @ weight

      # after
      y = x @ weight.T
      assert y.shape == (4, 2) and y[0].tolist() == [3.0, 12.0]
  - cause: >-
      A Flax or Haiku layer was built for another input width (second number) than it receives
      (first).
    fix: >-
      Set `in_features` to the width that arrives, which is the previous layer's output size. But
      first check the input: flatten images or feature maps with `x.reshape(x.shape[0], -1)`, and if
      the first number is your batch size, pass `x[:, None]` for single numbers or `x.T` for a
      transposed batch.
    sign: The traceback ends in the library's linear layer.
    when:
      frames: [flax/nnx/nn/linear.py, flax/linen/linear.py, haiku/_src/basic.py]
      whose: library
    only: {frames: [flax, haiku]}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      features = jnp.ones((2, 4, 4, 3))  # the output of a convolution
      x = features.reshape(features.shape[0], -1)

      # before
      head = nnx.Linear(16, 2, rngs=nnx.Rngs(0))
      y = head(x)

      # after
      head = nnx.Linear(4 * 4 * 3, 2, rngs=nnx.Rngs(0))
      y = head(x)
      assert jnp.allclose(y[0], head.kernel[...].sum(axis=0), atol=1e-5)
  - cause: An Equinox layer takes one vector, and got a batch or a vector of another width.
    fix: >-
      If the second number is your batch size or sequence length, call `jax.vmap(model)(x)`, with
      one `jax.vmap` for each leading axis. Otherwise flatten the example with `jnp.ravel(x)`, or
      build the layer with that input size in place of the first number.
    sign: The traceback ends in a layer of `equinox/nn`.
    when: {frames: [equinox/nn/_linear.py, equinox/nn/_rnn.py], whose: library}
    only: {frames: equinox}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      layer = eqx.nn.Linear(3, 2, key=jax.random.key(0))
      x = jnp.arange(12.0).reshape(4, 3)

      # before
      y = layer(x)

      # after
      y = jax.vmap(layer)(x)
      assert jnp.allclose(y, x @ layer.weight.T + layer.bias, atol=1e-5)
  - cause: >-
      `transpose(0, 1)` was meant to swap two axes, as in PyTorch, but in JAX it leaves a matrix as
      it is.
    fix: Write `x.T` for a matrix, or `jnp.swapaxes(x, 0, 1)`.
    sign: The failing line calls `transpose` with two axes.
    when: {source: ['transpose(0, 1)', 'transpose(0,1)', 'transpose(-2, -1)', 'transpose(-2,-1)']}
    only: {paste: transpose}
    example: |
      import jax.numpy as jnp

      q = jnp.array([[1.0, 0.0, 2.0], [0.0, 1.0, 0.0]])

      # before
      scores = q @ q.transpose(0, 1)

      # after
      scores = q @ jnp.swapaxes(q, 0, 1)
      assert scores.tolist() == [[5.0, 0.0], [0.0, 1.0]]
  - cause: The weights come from a checkpoint of a model with other sizes.
    fix: >-
      Build the model and its input with the configuration that the checkpoint was saved with. To
      train with new sizes, start from an empty checkpoint directory.
    sign: The failing call uses restored weights.
    when:
      whose: reader
      caller: [restored*, ckpt*]
      unless:
        - {source: ['transpose(0, 1)', 'transpose(0,1)', 'transpose(-2, -1)', 'transpose(-2,-1)']}
        - {shapes: '(1,) ~ (_,)'}
        - {caller: scan(, source: [h, carry, hidden, state, h_prev]}
    example: |
      import jax.numpy as jnp
      from flax import serialization

      saved = serialization.to_bytes({"kernel": jnp.ones((3, 2))})  # from a run with 3 features
      restored = serialization.from_bytes({"kernel": jnp.zeros((5, 2))}, saved)  # shapes are not checked

      # before
      y = jnp.ones((4, 5)) @ restored["kernel"]

      # after
      y = jnp.ones((4, 3)) @ restored["kernel"]
      assert y.tolist() == [[3.0, 3.0]] * 4
  - cause: >-
      One operand has size 1 on the axis that the product sums over, as a column of shape `(n, 1)`
      does.
    fix: >-
      If it stands for a vector, flatten it where it is made, with `.ravel()`. If it is a matrix
      with one feature or one output, check which side needs `.T`, and that the weights have one row
      per input feature.
    sign: One of the two sizes is 1.
    when:
      shapes: (1,) ~ (_,)
      whose: reader
      unless:
        source: ['transpose(0, 1)', 'transpose(0,1)', 'transpose(-2, -1)', 'transpose(-2,-1)']
    only: {shapes: '(1,) ~ (_,)'}
    example: |
      import jax.numpy as jnp

      y, alpha = jnp.ones((3, 1)), jnp.arange(3.0)

      # before
      fit = y @ alpha

      # after
      fit = y.ravel() @ alpha
      assert fit == 3.0
  - cause: >-
      In the body of a `scan`, the carry or the input does not have the width of the weights that it
      meets.
    fix: >-
      Check that the body takes `(carry, x)`, in that order. Then check that the initial carry has
      the hidden size, that `xs` has time first and features last, and that each weight is `(in,
      out)` for `x @ w`.
    sign: The product is in a recurrent step under `scan`.
    when:
      caller: scan(
      source: [h, carry, hidden, state, h_prev]
      whose: reader
      unless:
        - {source: ['transpose(0, 1)', 'transpose(0,1)', 'transpose(-2, -1)', 'transpose(-2,-1)']}
        - {shapes: '(1,) ~ (_,)'}
    only: {paste: '*scan*'}
    example: |
      import jax.numpy as jnp
      from jax import lax

      xs, h0, w = jnp.ones((5, 3)), jnp.zeros(2), jnp.ones((3, 2))

      # before
      h, _ = lax.scan(lambda x, h: (h + x @ w, None), h0, xs)

      # after
      h, _ = lax.scan(lambda h, x: (h + x @ w, None), h0, xs)
      assert h.tolist() == [15.0, 15.0]
references:
  - https://github.com/danijar/dreamerv3/issues/32
  - https://github.com/patrick-kidger/equinox/issues/454
tags: [numpy, lax]
backgroundTag: shape-mismatch

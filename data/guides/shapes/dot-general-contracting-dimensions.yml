id: "3d099ea5ac27"
repo: jax-ml/jax
slug: dot-general-contracting-dimensions
writtenBy: model
errorMessage: "dot_general requires contracting dimensions to have the same shape, got {lhs} and {rhs}."
wordings:
  - "Incompatible shapes for dot: got {lhs} and {rhs}."
errorClass: TypeError
common: 2
symptoms: [shape mismatch, matmul, dot, matrix multiplication]
documentation: >-
  A matrix product sums over one axis of each operand, and those two axes have different sizes.
  `dot_general` is the operation behind `@`, `jnp.dot` and dense layers. The tuples hold only the
  summed sizes, left operand first. Flax computes `x @ kernel`, so it prints the input's width and
  then the layer's. Equinox computes `weight @ x`, so it prints the layer's width first. The older
  "Incompatible shapes for dot" wording prints whole shapes.
triggerScenarios: >-
  A weight matrix stored as `(out, in)` and used as `(in, out)`. An input with a different number of
  features than the layer was built for. An Equinox layer called on a batch. An image that was not
  flattened before a dense layer.
commonSituations: >-
  Weights imported from PyTorch. A checkpoint restored for an environment, vocabulary or image size
  other than the one it was trained on.
solutions:
  - cause: In `a @ b`, the last axis of `a` does not match the rows of `b`.
    fix: >-
      Print both shapes, and first see that the input's last axis holds the features of one example;
      if not, flatten the images or the grid of points. If the matching size is on the other axis of
      the matrix, transpose it: `x @ w.T`. Code written as `w @ x` for one example needs `jax.vmap`
      for a batch. Only if the input is right and neither axis matches, create the matrix with
      `x.shape[-1]` rows.
    sign: The failing line is a product that you wrote.
    example: |
      import jax.numpy as jnp

      x = jnp.ones((4, 3))  # (batch, in)
      weight = jnp.arange(6.0).reshape(2, 3)  # (out, in)

      # before
      y = x @ weight

      # after
      y = x @ weight.T
      assert y.shape == (4, 2) and y[0].tolist() == [3.0, 12.0]
  - cause: A Flax or Haiku layer was built for another input width than it receives.
    fix: >-
      The first number is the width that arrived, and the second the layer's. If the first is your
      batch size, leave the layer alone: a batch of single numbers needs `x[:, None]`, and a
      transposed one `x.T`. Flatten an image or feature map with `x.reshape(x.shape[0], -1)`. Then
      set `in_features` to the input's width, which is the output size of the previous layer.
    sign: The traceback ends in the library's linear layer.
    when: {frames: [flax/nnx/nn/linear.py, flax/linen/linear.py, haiku/_src/basic.py], source: [dot_general, "jnp.dot(inputs"]}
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
      The first number is the layer's input size, and the second is the first axis of what arrived.
      If that is your batch size or sequence length, call `jax.vmap(model)(x)`, with one `jax.vmap`
      for each leading axis. Otherwise flatten the example with `jnp.ravel(x)`, or build the layer
      with that input size.
    sign: The traceback ends in a layer of `equinox/nn`.
    when: {frames: [equinox/nn/_linear.py, equinox/nn/_rnn.py]}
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
    sign: The failing line has `.transpose(0, 1)` or `.transpose(-2, -1)`.
    when: {source: ["transpose(0, 1)", "transpose(0,1)", "transpose(-2, -1)", "transpose(-2,-1)"]}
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
    sign: The program works until the checkpoint is restored.
    example: |
      import jax.numpy as jnp
      from flax import serialization

      saved = serialization.to_bytes({"kernel": jnp.ones((3, 2))})  # from a run with 3 features
      params = serialization.from_bytes({"kernel": jnp.zeros((5, 2))}, saved)  # shapes are not checked

      # before
      y = jnp.ones((4, 5)) @ params["kernel"]

      # after
      y = jnp.ones((4, 3)) @ params["kernel"]
      assert y.tolist() == [[3.0, 3.0]] * 4
references:
  - https://github.com/danijar/dreamerv3/issues/32
  - https://github.com/patrick-kidger/equinox/issues/454
tags: [numpy, lax]
backgroundTag: shape-mismatch

id: "3d099ea5ac27"
repo: jax-ml/jax
slug: dot-general-contracting-dimensions
writtenBy: model
errorMessage: "dot_general requires contracting dimensions to have the same shape, got {lhs} and {rhs}."
wordings:
  - "Incompatible shapes for dot: got {lhs} and {rhs}."
errorClass: TypeError
common: 2
documentation: >-
  A matrix product sums over one axis of each operand, and those two axes have different sizes.
  `dot_general` is the operation behind `@`, `jnp.dot` and dense layers. The tuples hold only the
  summed sizes, not whole shapes: in `x @ w` the first is the last axis of `x` and the second is the
  number of rows of `w`. The older "Incompatible shapes for dot" wording does print whole shapes.
triggerScenarios: >-
  A weight matrix stored as `(out, in)` and used as `(in, out)`. Operands in the wrong order. An
  input with a different number of features than the layer was initialised for. An image that was
  not flattened before a dense layer.
commonSituations: >-
  Weights imported from PyTorch. A checkpoint restored for an environment, vocabulary or image size
  other than the one it was trained on.
solutions:
  - >-
    If the matching size is on the matrix's other axis, transpose it: `x @ w.T`.
  - >-
    If the error is inside a layer, the first number is the width it received and the second the
    width its parameters expect. Initialise the model with an input shaped like the real data, or
    correct the layer's input size.
  - >-
    If it began after restoring a checkpoint, use the configuration that the checkpoint was saved
    with, or start from a fresh checkpoint directory and train again.
  - >-
    If the features are spread over several axes, flatten them first with `x.reshape(x.shape[0],
    -1)`.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.ones((4, 3))  # (batch, in)
  weight = jnp.arange(6.0).reshape(2, 3)  # (out, in)

  # before
  y = x @ weight

  # after
  y = x @ weight.T
  assert y.shape == (4, 2) and y[0].tolist() == [3.0, 12.0]
references:
  - https://github.com/danijar/dreamerv3/issues/32
tags: [numpy, lax]
backgroundTag: shape-mismatch

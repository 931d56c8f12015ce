id: "fcafe0365776"
repo: jax-ml/jax
slug: got-incompatible-shapes-for-broadcasting
writtenBy: model
errorMessage: "{name} got incompatible shapes for broadcasting: {shapes}."
errorClass: TypeError
common: 2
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
  - >-
    If one operand is longer by design, slice it to the other's size, as in `table[:x.shape[0]]`,
    taking the size from the data instead of a constant.
  - >-
    If the shapes hold the same numbers in another order, such as `(3, 4)` and `(4, 3)`, transpose
    one operand. Do not reshape it: that silences the error and scrambles the values.
  - >-
    If you meant a matrix product, write `a @ b`. For every pair of elements from two vectors, write
    `a[:, None] * b[None, :]`.
  - >-
    If the error comes from inside a model, find the last frame of the traceback outside JAX and
    compare the two differing sizes with the model's configuration and your input's size.
exampleFix: |
  import jax.numpy as jnp

  positions = jnp.arange(16.0).reshape(8, 2)  # made for up to 8 tokens
  tokens = jnp.ones((5, 2))

  # before
  hidden = tokens + positions

  # after
  hidden = tokens + positions[: tokens.shape[0]]
  assert hidden[-1].tolist() == [9.0, 10.0]
references:
  - https://github.com/huggingface/diffusers/issues/3762
tags: [numpy, lax]
backgroundTag: shape-mismatch

id: "0be0dbc2df8d"
repo: jax-ml/jax
slug: einsum-label-size-mismatch
writtenBy: model
errorMessage: "Size of label '{label}' for operand {operand} ({size}) does not match previous terms ({other_size})."
errorClass: ValueError
documentation: >-
  A letter in a `jnp.einsum` formula stands for one size, and this letter falls on axes of two
  different sizes. Operands are counted from 0. The check is made by the `opt_einsum` package, which
  prints the size seen earlier in the first parentheses and this operand's size in the second, the
  reverse of what the sentence suggests.
triggerScenarios: >-
  Letters in a different order from the operand's axes. One letter used for both query and key
  length. Weights from a model with another width or number of heads.
solutions:
  - >-
    Write each operand's shape next to its letters and reorder the letters to match.
  - >-
    Give axes that may differ their own letters, as in `qd,kd->qk`.
  - >-
    If the formula is inside a library's model, make the configuration agree with the loaded weights
    and the input.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.ones((4, 3))
  weight = jnp.ones((2, 3))  # (out, in)

  # before
  y = jnp.einsum("bi,io->bo", x, weight)

  # after
  y = jnp.einsum("bi,oi->bo", x, weight)
  assert y.tolist() == [[3.0, 3.0]] * 4
tags: [numpy]
backgroundTag: shape-mismatch

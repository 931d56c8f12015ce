id: "0be0dbc2df8d"
repo: jax-ml/jax
slug: einsum-label-size-mismatch
writtenBy: model
errorMessage: "Size of label '{label}' for operand {operand} ({size}) does not match previous terms ({other_size})."
errorClass: ValueError
symptoms:
  - einsum letter has two different lengths
  - einsum subscripts are in the wrong order for my array
  - attention einsum fails when query and key lengths differ
documentation: >-
  A letter in a `jnp.einsum` formula stands for one size, and this letter falls on axes of two
  different sizes. Operands are counted from 0. The check is made by the `opt_einsum` package, which
  prints the size seen earlier in the first parentheses and this operand's size in the second, the
  reverse of what the sentence suggests.
triggerScenarios: >-
  Letters in a different order from the operand's axes. One letter used for both query and key
  length. Weights from a model with another width or number of heads.
solutions:
  - cause: >-
      The letters are in another order than the operand's axes, or the operand has the wrong size.
    fix: >-
      Write each operand's shape beside its letters, and reorder the letters to match. If the order
      is right, give two axes that may differ, such as query and key length, a letter each, or
      create the weights with the input's width.
    sign: The message names the letter and the operand, counted from 0.
    when:
      text: Size of label
      unless: {source: ['td,td', 'id,id', 'nd,nd', 'bhtd,bhtd', 'bthd,bthd', 'btd,btd']}
    example: |
      import jax.numpy as jnp

      x = jnp.ones((4, 3))
      weight = jnp.ones((2, 3))  # (out, in)

      # before
      y = jnp.einsum("bi,io->bo", x, weight)

      # after
      y = jnp.einsum("bi,oi->bo", x, weight)
      assert y.tolist() == [[3.0, 3.0]] * 4
  - cause: One letter names two axes that may differ, such as query and key length.
    fix: Give each its own letter, as in `qd,kd->qk`.
    sign: Both operands have the same letters.
    when: {source: ['td,td', 'id,id', 'nd,nd', 'bhtd,bhtd', 'bthd,bthd', 'btd,btd']}
    example: |
      import jax.numpy as jnp

      q, k = jnp.ones((2, 4)), jnp.ones((3, 4))

      # before
      scores = jnp.einsum("td,td->t", q, k)

      # after
      scores = jnp.einsum("qd,kd->qk", q, k)
      assert scores.tolist() == [[4.0] * 3] * 2
tags: [numpy]
backgroundTag: shape-mismatch

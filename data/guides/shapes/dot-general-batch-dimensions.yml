id: "8067a069144c"
repo: jax-ml/jax
slug: dot-general-batch-dimensions
writtenBy: model
errorMessage: "dot_general requires lhs batch dimensions and rhs batch dimensions to have the same shape, got {lhs} and {rhs}."
errorClass: TypeError
compare: shapes
documentation: >-
  `lax.dot_general` pairs the batch axes of its operands one to one and does not broadcast them. The
  tuples are the sizes of the axes that you declared as batch axes on the left and on the right.
triggerScenarios: >-
  Declaring a batch axis on a weight matrix that the whole batch shares. Swapping the two halves of
  `dimension_numbers`, which lists contracting axes first and batch axes second. Different numbers
  of query and key heads.
solutions:
  - >-
    If one operand is shared, declare no batch axes: make the second half of `dimension_numbers`
    `((), ())`.
  - >-
    If both are batched, check that each listed axis is the batch axis of its own operand, or name
    the axes with `jnp.einsum`.
  - >-
    For grouped heads, repeat the smaller operand with `jnp.repeat`, at the cost of the extra
    memory.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  x = jnp.ones((4, 3))
  weight = jnp.ones((2, 3))

  # before
  y = lax.dot_general(x, weight, (((1,), (1,)), ((0,), (0,))))

  # after
  y = lax.dot_general(x, weight, (((1,), (1,)), ((), ())))
  assert y.tolist() == [[3.0, 3.0]] * 4
tags: [lax]
backgroundTag: shape-mismatch

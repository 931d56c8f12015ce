id: "80738d0f300b"
repo: jax-ml/jax
slug: update-rank-differs-from-operand
writtenBy: model
errorMessage: "dynamic_update_slice update must have the same rank as operand, got update shape {update} for operand shape {operand}."
errorClass: TypeError
documentation: >-
  `lax.dynamic_update_slice` writes a block with as many axes as the destination, and does not
  broadcast. One row of a matrix must therefore have shape `(1, n)`, and one element of a vector
  shape `(1,)`.
triggerScenarios: >-
  Writing one time step into a buffer without its time axis. Writing a scalar. A batched update for
  an unbatched buffer.
solutions:
  - cause: The update lacks an axis of the buffer that it is written into.
    fix: Give the update a size-1 axis where the position is chosen, as in `row[None]`.
    sign: The update's shape is the shorter one.
    when:
      shapes:
        ['() (_, ...)', '(_,) (_, _, ...)', '(_, _) (_, _, _, ...)', '(_, _, _) (_, _, _, _, ...)',
         '(_, _, _, _) (_, _, _, _, _, ...)']
    example: |
      import jax.numpy as jnp
      from jax import lax

      history = jnp.zeros((3, 2))
      state = jnp.array([1.0, 2.0])

      # before
      history = lax.dynamic_update_slice(history, state, (1, 0))

      # after
      history = lax.dynamic_update_slice(history, state[None], (1, 0))
      assert history.tolist() == [[0.0, 0.0], [1.0, 2.0], [0.0, 0.0]]
  - >-
    For a single position, write `buffer.at[i].set(row)`. It accepts a traced `i`, and skips an
    out-of-range write instead of moving it.
tags: [indexing, lax]
backgroundTag: wrong-rank

id: "eb7fdb8e4f2a"
repo: patrick-kidger/lineax
slug: off-diagonal-has-the-wrong-length
writtenBy: model
errorMessage: "lower_diagonal and diagonal do not have consistent size"
errorClass: ValueError
documentation: >-
  `TridiagonalLinearOperator` takes the main diagonal first, with `n` entries, then the lower and the upper
  one with `n - 1` each.
triggerScenarios: >-
  Passing the arguments of `jax.lax.linalg.tridiagonal_solve`, which are padded to `n` and start with the
  lower diagonal.
solutions:
  - cause: The off-diagonals are padded, or the arguments are in another order.
    fix: >-
      Call `lineax.TridiagonalLinearOperator(d, dl[1:], du[:-1])`: the padding is the first entry of the lower
      diagonal and the last of the upper.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      dl, d, du = jnp.array([0.0, 1.0]), jnp.array([2.0, 3.0]), jnp.array([4.0, 0.0])

      # before
      lx.TridiagonalLinearOperator(d, dl, du)

      # after
      assert lx.TridiagonalLinearOperator(d, dl[1:], du[:-1]).as_matrix().tolist() == [[2.0, 4.0], [1.0, 3.0]]
tags: [linalg]
backgroundTag: length-mismatch

id: lineax-product-of-tridiagonal-operators-solved-wrongly
repo: patrick-kidger/lineax
slug: lineax-product-of-tridiagonal-operators-solved-wrongly
writtenBy: model
title: "lineax.linear_solve gives a wrong solution for a product of tridiagonal operators"
package: lineax
since: 0.0.1
fixedIn: 0.1.1
documentation: >-
  The product `a @ b` of two tridiagonal operators counted as tridiagonal, although it has five diagonals. The default
  solver dropped the outer two.
workaround: >-
  Pass `solver=lx.LU()`, or solve with `a` and then with `b`.
reproduction: |
  import jax.numpy as jnp
  import lineax as lx
  import numpy as np

  op = lx.TridiagonalLinearOperator(jnp.full(4, 3.0), jnp.ones(3), jnp.ones(3))
  b = jnp.arange(1.0, 5.0)
  got = lx.linear_solve(op @ op, b).value
  want = np.linalg.solve(op.as_matrix() @ op.as_matrix(), b)
  assert np.allclose(got, want, atol=1e-4), f"{got}, not {want}"
references:
  - https://github.com/patrick-kidger/lineax/pull/192
tags: [solvers, linalg]
backgroundTag: known-bug

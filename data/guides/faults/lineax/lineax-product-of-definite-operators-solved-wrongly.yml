id: lineax-product-of-definite-operators-solved-wrongly
repo: patrick-kidger/lineax
slug: lineax-product-of-definite-operators-solved-wrongly
writtenBy: model
title: "lineax.linear_solve gives a wrong solution for a product of positive definite operators"
package: lineax
since: 0.0.1
fixedIn: 0.1.1
documentation: >-
  The product `a @ b` of two operators tagged as positive semidefinite kept that property, although it is seldom even
  symmetric. The default solver then used a Cholesky factorisation, which does not fit such a matrix.
workaround: >-
  Pass `solver=lx.LU()`, or solve with `a` and then with `b`.
reproduction: |
  import jax.numpy as jnp
  import lineax as lx
  import numpy as np

  p = jnp.array([[2.0, 1.0], [1.0, 2.0]])
  q = jnp.array([[1.0, 0.0], [0.0, 3.0]])
  first, second = (lx.MatrixLinearOperator(m, lx.positive_semidefinite_tag) for m in (p, q))
  b = jnp.array([2.0, -1.0])
  got = lx.linear_solve(first @ second, b).value
  want = np.linalg.solve(p @ q, b)
  assert np.allclose(got, want, atol=1e-4), f"{got}, not {want}"
references:
  - https://github.com/patrick-kidger/lineax/pull/192
tags: [solvers, linalg]
backgroundTag: known-bug

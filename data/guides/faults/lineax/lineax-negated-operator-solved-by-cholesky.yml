id: lineax-negated-operator-solved-by-cholesky
repo: patrick-kidger/lineax
slug: lineax-negated-operator-solved-by-cholesky
writtenBy: model
title: "lineax.linear_solve gives a wrong solution or NaN for a negated operator"
package: lineax
since: 0.0.5
fixedIn: 0.1.1
documentation: >-
  `-operator` claimed to be definite whenever `operator` did not, so the default solver used a Cholesky factorisation
  on a general matrix. The result was wrong without a warning, or not finite.
workaround: >-
  Negate the vector instead of the operator, or pass `solver=lx.LU()`.
reproduction: |
  import jax.numpy as jnp
  import lineax as lx
  import numpy as np

  a = np.array([[4.0, 1.0], [-2.0, 3.0]])
  b = jnp.array([1.0, 2.0])
  got = lx.linear_solve(-lx.MatrixLinearOperator(jnp.array(a)), b).value
  want = np.linalg.solve(-a, b)
  assert np.allclose(got, want, atol=1e-4), f"{got}, not {want}"
references:
  - https://github.com/patrick-kidger/lineax/pull/192
tags: [solvers, linalg]
backgroundTag: known-bug

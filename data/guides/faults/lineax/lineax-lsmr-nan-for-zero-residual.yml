id: lineax-lsmr-nan-for-zero-residual
repo: patrick-kidger/lineax
slug: lineax-lsmr-nan-for-zero-residual
writtenBy: model
title: "lineax.LSMR returns NaN when the right-hand side is zero"
package: lineax
since: 0.1.0
fixedIn: 0.1.1
documentation: >-
  `lx.LSMR` divided by zero when its starting point already solved the problem, as it does for a right-hand side of
  zeros. With `throw=True` the solve ended in an error instead.
workaround: >-
  Use `lx.QR()` or `lx.SVD()` where the right-hand side can be zero.
reproduction: |
  import jax.numpy as jnp
  import lineax as lx
  import numpy as np

  op = lx.MatrixLinearOperator(jnp.array([[1.0, 2.0], [0.0, 1.0], [3.0, 1.0]]))
  got = lx.linear_solve(op, jnp.zeros(3), lx.LSMR(rtol=1e-5, atol=1e-5), throw=False).value
  want = [0.0, 0.0]
  assert np.allclose(got, want, atol=1e-4), f"{got}, not {want}"
references:
  - https://github.com/patrick-kidger/lineax/pull/202
tags: [solvers]
backgroundTag: known-bug

id: lineax-scaled-operator-keeps-unit-diagonal
repo: patrick-kidger/lineax
slug: lineax-scaled-operator-keeps-unit-diagonal
writtenBy: model
title: "lineax.linear_solve gives a wrong solution for a scaled operator with unit_diagonal_tag"
package: lineax
since: 0.0.1
fixedIn: 0.1.1
documentation: >-
  An operator with `unit_diagonal_tag` kept that property when it was multiplied or divided by a scalar, or negated.
  The triangular and diagonal solvers then took its diagonal to be all ones.
workaround: >-
  Solve with the unscaled operator and scale the solution, or leave out `unit_diagonal_tag`.
reproduction: |
  import jax.numpy as jnp
  import lineax as lx
  import numpy as np

  a = jnp.array([[1.0, 0.0], [3.0, 1.0]])
  op = lx.MatrixLinearOperator(a, (lx.lower_triangular_tag, lx.unit_diagonal_tag))
  b = jnp.array([2.0, 10.0])
  got = lx.linear_solve(2.0 * op, b).value
  want = [1.0, 2.0]
  assert np.allclose(got, want, atol=1e-4), f"{got}, not {want}"
references:
  - https://github.com/patrick-kidger/lineax/pull/192
tags: [solvers, linalg]
backgroundTag: known-bug

id: optimistix-gauss-newton-raises-despite-throw-false
repo: patrick-kidger/optimistix
slug: optimistix-gauss-newton-raises-despite-throw-false
writtenBy: model
title: "optimistix.least_squares raises a linear solver's error although throw=False"
package: optimistix
since: 0.0.3
fixedIn: 0.0.11
documentation: >-
  `GaussNewton` and the other solvers that take a Newton step ran their linear solve with `throw=True`. A singular
  Jacobian raised Lineax's error about non-finite values even when you had passed `throw=False`.
workaround: >-
  Pass `linear_solver=lineax.SVD()`, which copes with a singular Jacobian, though not with one that has NaN.
reproduction: |
  import jax.numpy as jnp
  import optimistix as optx

  def residuals(y, args):
      return jnp.array([y[0] - 1.0, y[0] + 1.0])

  solver = optx.GaussNewton(rtol=1e-4, atol=1e-4)
  try:
      optx.least_squares(residuals, solver, jnp.full(2, 3.0), max_steps=4, throw=False)
      outcome = "returned"
  except Exception as error:
      outcome = f"raised {type(error).__name__}"
  assert outcome == "returned", f"{outcome} despite throw=False"
references:
  - https://github.com/patrick-kidger/optimistix/commit/b6a29d1
tags: [solvers]
backgroundTag: known-bug

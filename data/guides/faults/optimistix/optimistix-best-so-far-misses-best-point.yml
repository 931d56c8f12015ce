id: optimistix-best-so-far-misses-best-point
repo: patrick-kidger/optimistix
slug: optimistix-best-so-far-misses-best-point
writtenBy: model
title: "optimistix.BestSoFarMinimiser returns a worse point than the solver that it wraps"
package: optimistix
since: 0.0.5
fixedIn: 0.1.0
documentation: >-
  The gradient, quasi-Newton and Gauss-Newton solvers paired each point with the `aux` of another step.
  `BestSoFarMinimiser` and `BestSoFarLeastSquares` read the loss from there, so they could return a worse point than
  the solver had found.
workaround: >-
  Use the solver without the `BestSoFar` wrapper, and get `aux` by calling your function on `sol.value`.
reproduction: |
  import jax.numpy as jnp
  import optimistix as optx

  solver = optx.BestSoFarMinimiser(optx.BFGS(rtol=1e-5, atol=1e-5))
  sol = optx.minimise(lambda y, args: (y + 2.0) ** 2 + 1.0, solver, jnp.array(5.0))
  assert abs(sol.value + 2.0) < 1e-3, f"{sol.value}, not -2"
references:
  - https://github.com/patrick-kidger/optimistix/issues/33
tags: [solvers]
backgroundTag: known-bug

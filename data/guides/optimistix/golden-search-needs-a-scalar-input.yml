id: "f2feb562ed6e"
repo: patrick-kidger/optimistix
slug: golden-search-needs-a-scalar-input
writtenBy: model
errorMessage: "GoldenSearch can only be used to find the minimum of a function taking a scalar input."
errorClass: ValueError
documentation: >-
  `GoldenSearch` searches along one interval. It rejects a `y0` or a bound that has any axis, even of length
  one.
triggerScenarios: A one-parameter fit written with a vector of parameters, as for SciPy's `minimize`.
solutions:
  - cause: The unknown is an array.
    fix: >-
      Pass scalars for `y0`, `lower` and `upper`. With several unknowns, use `optimistix.NelderMead` or `optimistix.BFGS`,
      which do not enforce the interval.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: jnp.sum((y - 1) ** 2)
      solver, options = optx.GoldenSearch(1e-3, 1e-3), {"lower": 0, "upper": 3}

      # before
      optx.minimise(loss, solver, jnp.zeros(1), options=options)

      # after
      assert jnp.allclose(optx.minimise(loss, solver, jnp.array(0.0), options=options).value, 1.0, atol=1e-2)
tags: [solvers]
backgroundTag: wrong-rank

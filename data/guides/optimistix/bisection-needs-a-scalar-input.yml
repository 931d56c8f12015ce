id: "c40c04fe5a20"
repo: patrick-kidger/optimistix
slug: bisection-needs-a-scalar-input
writtenBy: model
errorMessage: "Bisection can only be used to find the roots of a function taking a scalar input."
errorClass: ValueError
documentation: >-
  Bisection halves one interval, so `y0`, `lower` and `upper` must each have shape `()`.
triggerScenarios: Solving many independent equations at once, or a guess of shape `(1,)`.
solutions:
  - cause: The guess or a bound is an array.
    fix: >-
      Write the solve for one scalar and batch it with `jax.vmap`. For equations that are coupled, use `optimistix.Newton`.
    example: |
      import jax
      import jax.numpy as jnp
      import optimistix as optx

      solver = optx.Bisection(1e-5, 1e-5)
      c = jnp.array([4.0, 9.0])
      root = lambda y0, c: optx.root_find(lambda y, c: y**2 - c, solver, y0, c, {"lower": 0, "upper": 5}).value

      # before
      root(jnp.ones(2), c)

      # after
      assert jnp.allclose(jax.vmap(root)(jnp.ones(2), c), jnp.array([2.0, 3.0]), atol=1e-3)
tags: [solvers]
backgroundTag: wrong-rank

id: "41954e3bf006"
repo: google/jaxopt
slug: normal-cg-needs-init
writtenBy: model
errorMessage: "The initialization `init` of solve_normal_cg is compulsory when `matvec` is nonsquare. It should have the same pytree structure as a solution. Typically, a pytree filled with zeros should work."
errorClass: TypeError
documentation: >-
  `solve_normal_cg` assumes that the solution is shaped like `b` unless told otherwise. It gives this message
  when calling `matvec` on such a value raises a `TypeError`.
triggerScenarios: A least-squares solve with a rectangular matrix.
solutions:
  - cause: The solution and the right-hand side have different shapes.
    fix: Pass `init=jnp.zeros(n)`, where `n` is the number of columns.
    example: |
      import jax.numpy as jnp
      import jaxopt

      a = jnp.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
      b = jnp.array([1.0, 3.0, 5.0])

      # before
      jaxopt.linear_solve.solve_normal_cg(lambda x: a @ x, b)

      # after
      x = jaxopt.linear_solve.solve_normal_cg(lambda x: a @ x, b, init=jnp.zeros(2))
      assert jnp.allclose(x, jnp.array([1.0, 2.0]), atol=1e-3)
tags: [solvers]
backgroundTag: missing-argument

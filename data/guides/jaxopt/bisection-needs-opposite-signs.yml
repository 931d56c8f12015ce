id: "34e9d49263d1"
repo: google/jaxopt
slug: bisection-needs-opposite-signs
writtenBy: model
errorMessage: "The root is not contained in [lower, upper]. `optimality_fun` evaluated at lower and upper should have opposite signs."
errorClass: ValueError
documentation: >-
  `jaxopt.Bisection` needs a change of sign between its bounds. An interval with no root fails that test,
  and so does one with two.
triggerScenarios: Bounds that suit some values of a parameter but not the current one.
solutions:
  - cause: The bounds do not bracket a root.
    fix: >-
      Evaluate the function at both, and move them until the signs differ. Do not just pass `check_bracket=False`:
      the solver then returns an end of the interval as if it were a root.
    example: |
      import jax.numpy as jnp
      import jaxopt

      f = lambda x: x**2 - 4

      # before
      jaxopt.Bisection(f, lower=-3.0, upper=3.0).run()

      # after
      assert jnp.allclose(jaxopt.Bisection(f, lower=0.0, upper=3.0).run().params, 2.0, atol=1e-3)
tags: [solvers]
backgroundTag: solver-failed

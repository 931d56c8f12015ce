id: "a4191216064b"
repo: google/jaxopt
slug: linesearch-not-available
writtenBy: model
errorMessage: "Linesearch {linesearch} not available/tested. Available linesearches: {available_linesearches}"
errorClass: ValueError
documentation: >-
  `linesearch` names a search algorithm, not the condition that a step must meet.
triggerScenarios: >-
  `linesearch="wolfe"` or `"armijo"` in `LBFGS`, `BFGS` or `NonlinearCG`.
solutions:
  - cause: The name is not one of the three algorithms.
    fix: >-
      Use `"zoom"`, `"backtracking"` or `"hager-zhang"`. The first looks for a step that meets the strong
      Wolfe conditions.
    example: |
      import jax.numpy as jnp
      import jaxopt

      fun = lambda x: jnp.sum((x - 1) ** 2)

      # before
      jaxopt.LBFGS(fun, linesearch="strong-wolfe")

      # after
      assert jnp.allclose(jaxopt.LBFGS(fun, linesearch="zoom").run(jnp.zeros(2)).params, 1.0)
tags: [solvers]
backgroundTag: invalid-option

id: "44998806af15"
repo: google/jaxopt
slug: direct-solver-without-materialized-jacobian
writtenBy: model
errorMessage: "The linear solver {self.solver} that requires materialization of J^T.J matrix is used with materialize_jac=False, which may cause a computational overhead. Consider using either a matrix-free iterative solver such as cg or bicg or using materialize_jac=True."
errorClass: UserWarning
documentation: >-
  A direct linear solver has to form `J.T @ J`, while this `LevenbergMarquardt` is set up never to form the
  Jacobian. The warning is about speed only.
triggerScenarios: >-
  `solver="cholesky"` with the default `materialize_jac=False`.
solutions:
  - cause: A direct solver is combined with matrix-free products.
    fix: >-
      Set `materialize_jac=True` if the Jacobian fits in memory. Otherwise drop the `solver` argument, which
      leaves conjugate gradients.
    example: |
      import jax.numpy as jnp
      import jaxopt

      residual = lambda x: x - jnp.array([1.0, 2.0])

      # before
      jaxopt.LevenbergMarquardt(residual, solver="cholesky").run(jnp.zeros(2))

      # after
      solver = jaxopt.LevenbergMarquardt(residual, solver="cholesky", materialize_jac=True)
      assert jnp.allclose(solver.run(jnp.zeros(2)).params, jnp.array([1.0, 2.0]), atol=1e-3)
tags: [solvers]
backgroundTag: conflicting-arguments

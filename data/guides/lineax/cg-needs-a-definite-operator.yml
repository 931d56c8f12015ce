id: "c308f373f6eb"
repo: patrick-kidger/lineax
slug: cg-needs-a-definite-operator
writtenBy: model
errorMessage: "`CG()` may only be used for positive or negative definite linear operators"
errorClass: ValueError
documentation: >-
  Conjugate gradients works only on symmetric definite matrices. Lineax goes by the operator's tags and never
  inspects its values, so an untagged matrix is refused even if it qualifies.
triggerScenarios: >-
  `lineax.CG` with a plain operator, or as the linear solver of an implicit gradient.
solutions:
  - cause: The matrix is positive definite, but is not tagged.
    fix: >-
      Pass `lineax.positive_semidefinite_tag` as the operator's `tags`. Tags are trusted, so a false one can
      give a wrong answer.
    sign: It is symmetric, and `jnp.linalg.eigvalsh` gives only positive values.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.CG(1e-5, 1e-5))

      # after
      operator = lx.MatrixLinearOperator(a, lx.positive_semidefinite_tag)
      assert jnp.allclose(lx.linear_solve(operator, b, lx.CG(1e-5, 1e-5)).value, 1.0)
  - cause: The matrix is not symmetric, or is indefinite.
    fix: Use `lineax.GMRES`, which needs no tag.
    sign: It differs from its transpose, or has eigenvalues of both signs.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      operator = lx.MatrixLinearOperator(jnp.array([[0.0, 1.0], [-1.0, 0.0]]))
      b = jnp.array([3.0, 4.0])

      # before
      lx.linear_solve(operator, b, lx.CG(1e-5, 1e-5))

      # after
      assert jnp.allclose(lx.linear_solve(operator, b, lx.GMRES(1e-5, 1e-5)).value, jnp.array([-4.0, 3.0]))
  - cause: Optimistix built the operator for a gradient, and has no tags for it.
    fix: >-
      Pass `tags=frozenset({lineax.positive_semidefinite_tag})` to the Optimistix call. For `minimise` that
      describes the Hessian at the minimum; for a Jacobian that is not definite, choose `lineax.GMRES`.
    sign: The traceback passes through Optimistix's implicit differentiation.
    when: {frames: optimistix/_ad.py}
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx
      import optimistix as optx

      def minimum(c, **kwargs):
          loss = lambda y, c: jnp.sum((y - 2 * c) ** 2)
          adjoint = optx.ImplicitAdjoint(lx.CG(1e-5, 1e-5))
          return optx.minimise(loss, optx.BFGS(1e-5, 1e-5), jnp.zeros(2), c, adjoint=adjoint, **kwargs).value[0]

      # before
      jax.grad(minimum)(1.0)

      # after
      assert jnp.allclose(jax.grad(minimum)(1.0, tags=frozenset({lx.positive_semidefinite_tag})), 2.0)
tags: [solvers]
backgroundTag: wrong-argument-type

id: function-has-no-out-structure
repo: patrick-kidger/lineax
slug: function-has-no-out-structure
writtenBy: model
errorMessage: "'function' object has no attribute 'out_structure'"
errorClass: AttributeError
shared: true
documentation: >-
  `linear_solve` asks its first argument for the shape of its output. A matrix-vector function cannot answer
  until it is wrapped in an operator.
triggerScenarios: Porting a call of `jax.scipy.sparse.linalg.cg` or `gmres`, which take a function.
solutions:
  - cause: A function was passed as the operator.
    fix: >-
      Wrap it as `lineax.FunctionLinearOperator(matvec, jax.eval_shape(lambda: x))`, where `x` is shaped like
      the solution. Name an iterative solver too, since the default one builds the full matrix.
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])
      matvec = lambda x: a @ x

      # before
      lx.linear_solve(matvec, b)

      # after
      operator = lx.FunctionLinearOperator(matvec, jax.eval_shape(lambda: b))
      assert jnp.allclose(lx.linear_solve(operator, b, lx.GMRES(1e-5, 1e-5)).value, 1.0)
tags: [solvers]
backgroundTag: wrong-argument-type

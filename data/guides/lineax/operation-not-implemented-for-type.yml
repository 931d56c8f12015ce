id: "b17dc373739a"
repo: patrick-kidger/lineax
slug: operation-not-implemented-for-type
writtenBy: model
errorMessage: "`lineax.{name}` has not been implemented for {type(operator)}"
errorClass: NotImplementedError
documentation: >-
  Functions such as `lineax.linearise` and `lineax.is_symmetric` dispatch on the operator's class, and this
  class has no rule. Either the object is not an operator, or it is a subclass that has not registered one.
triggerScenarios: >-
  An array or a function as the preconditioner, or your own subclass of `AbstractLinearOperator`.
solutions:
  - cause: The preconditioner is an array or a function.
    fix: >-
      Wrap it in `lineax.MatrixLinearOperator` or `lineax.FunctionLinearOperator`. For `CG`, tag it positive
      semidefinite too.
    sign: The failure is in the code that reads the preconditioner.
    when: {function: preconditioner_and_y0, text: ['*Tracer', '*ArrayImpl', function, PjitFunction]}
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])
      operator, solver = lx.MatrixLinearOperator(a), lx.GMRES(1e-5, 1e-5)
      m = jnp.diag(1 / jnp.diag(a))

      # before
      lx.linear_solve(operator, b, solver, options={"preconditioner": m})

      # after
      sol = lx.linear_solve(operator, b, solver, options={"preconditioner": lx.MatrixLinearOperator(m)})
      assert jnp.allclose(sol.value, 1.0)
  - cause: A custom operator has not registered the function.
    fix: >-
      Register the function that the message names, as in `lineax.is_symmetric.register(MyOperator)(lambda
      op: False)`. A solve may then ask for others. `lineax.FunctionLinearOperator` needs no registration.
    sign: The message names a class of yours.
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx

      class Double(lx.AbstractLinearOperator):
          def mv(self, vector): return 2 * vector
          def as_matrix(self): return 2 * jnp.eye(2)
          def transpose(self): return self
          def in_structure(self): return jax.ShapeDtypeStruct((2,), jnp.float32)
          def out_structure(self): return self.in_structure()

      # before
      lx.linear_solve(Double(), jnp.ones(2), lx.LU())

      # after
      lx.is_symmetric.register(Double)(lambda op: True)
      lx.is_diagonal.register(Double)(lambda op: True)
      assert lx.linear_solve(Double(), jnp.ones(2), lx.LU()).value.tolist() == [0.5, 0.5]
tags: [linalg]

id: "97249168a38a"
repo: patrick-kidger/optimistix
slug: dogleg-needs-a-hessian
writtenBy: model
errorMessage: "`DoglegDescent` can only be used with least-squares solvers, or quasi-Newton minimisers which make approximations to the Hessian (like `optx.BFGS(use_inverse=False)`)"
errorClass: ValueError
documentation: >-
  A dogleg step multiplies by the Hessian, or by a least-squares Jacobian. This solver keeps only a gradient
  or the inverse of the Hessian.
triggerScenarios: A custom BFGS with `DoglegDescent` and `use_inverse=True`.
solutions:
  - cause: The solver approximates the inverse Hessian.
    fix: Set `use_inverse=False`. Each step then includes a linear solve.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      class DoglegBFGS(optx.BFGS):
          def __init__(self, use_inverse):
              super().__init__(1e-5, 1e-5, use_inverse=use_inverse)
              self.descent = optx.DoglegDescent()
              self.search = optx.LinearTrustRegion()

      loss = lambda y, args: jnp.sum((y - 1) ** 2)

      # before
      optx.minimise(loss, DoglegBFGS(use_inverse=True), jnp.zeros(2))

      # after
      assert jnp.allclose(optx.minimise(loss, DoglegBFGS(use_inverse=False), jnp.zeros(2)).value, 1.0, atol=1e-3)
tags: [solvers]
backgroundTag: conflicting-arguments

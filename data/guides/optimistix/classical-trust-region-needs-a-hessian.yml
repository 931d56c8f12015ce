id: "e7ddd834e750"
repo: patrick-kidger/optimistix
slug: classical-trust-region-needs-a-hessian
writtenBy: model
errorMessage: "Cannot use `ClassicalTrustRegion` with this solver. This is because `ClassicalTrustRegion` requires (an approximation to) the Hessian of the target function, but this solver does not make any estimate of that information."
errorClass: ValueError
documentation: >-
  `ClassicalTrustRegion` judges a step against a quadratic model of the loss. Gradient methods have no such
  model, and neither does BFGS in its default inverse form.
triggerScenarios: Combining your own choice of search and descent in a solver subclass.
solutions:
  - cause: The solver has no Hessian to build the model from.
    fix: >-
      Use `optimistix.LinearTrustRegion()`, which needs only gradients. A BFGS solver can keep the classical
      search if it has `use_inverse=False`.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      class TrustBFGS(optx.BFGS):
          def __init__(self, search):
              super().__init__(1e-5, 1e-5)
              self.search = search

      loss = lambda y, args: jnp.sum((y - 1) ** 2)

      # before
      optx.minimise(loss, TrustBFGS(optx.ClassicalTrustRegion()), jnp.zeros(2))

      # after
      sol = optx.minimise(loss, TrustBFGS(optx.LinearTrustRegion()), jnp.zeros(2))
      assert jnp.allclose(sol.value, 1.0, atol=1e-3)
tags: [solvers]
backgroundTag: conflicting-arguments

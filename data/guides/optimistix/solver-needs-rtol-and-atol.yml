id: solver-needs-rtol-and-atol
repo: patrick-kidger/optimistix
slug: solver-needs-rtol-and-atol
writtenBy: model
errorMessage: "{solver}.__init__() missing 2 required positional arguments: 'rtol' and 'atol'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  The solvers of Optimistix, and the iterative ones of Lineax, have no default tolerances.
triggerScenarios: >-
  `optimistix.BFGS()`, `optimistix.Newton()` or `lineax.GMRES()`.
solutions:
  - cause: The solver was constructed without tolerances.
    fix: >-
      Give both, as in `optimistix.BFGS(rtol=1e-5, atol=1e-5)`. Values much below `1e-6` call for `jax_enable_x64`.
    sign: The failing line builds an Optimistix or Lineax solver.
    when: {source: [optx.*, optimistix.*, lx.*, lineax.*], unless: {value: solver, holds: PIDController}}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: jnp.sum((y - 1) ** 2)

      # before
      solver = optx.BFGS()

      # after
      solver = optx.BFGS(rtol=1e-5, atol=1e-5)
      assert jnp.allclose(optx.minimise(loss, solver, jnp.zeros(2)).value, 1.0, atol=1e-3)
tags: [solvers]
backgroundTag: missing-argument

id: solution-has-no-attribute
repo: patrick-kidger/optimistix
slug: solution-has-no-attribute
writtenBy: model
errorMessage: "'Solution' object has no attribute '{name}'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  Optimistix and Lineax return a `Solution` with the answer in `value`, the status in `result` and counts
  in `stats`. The field names of SciPy and JAXopt do not exist on it.
triggerScenarios: Reading `sol.x`, `sol.params`, `sol.success` or `sol.fun` in ported code.
solutions:
  - cause: The field has another name.
    fix: >-
      Read `sol.value` for the answer, and test `sol.result == optimistix.RESULTS.successful` (`lineax.RESULTS`
      after a linear solve). For the final loss, call your function on `sol.value`.
    sign: The object is an Equinox module, and the name is one that other optimisers use.
    when:
      - {frames: equinox, value: name, holds: [x, params, fun, root], unless: {paste: [diffrax, diffeqsolve,
            dfx]}}
      - {paste: [optx, optimistix, lineax, lx.linear_solve], unless: {paste: [diffrax, diffeqsolve, dfx]}}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: jnp.sum((y - 1) ** 2)
      sol = optx.minimise(loss, optx.BFGS(1e-5, 1e-5), jnp.zeros(2))

      # before
      sol.x

      # after
      assert sol.result == optx.RESULTS.successful
      assert jnp.allclose(sol.value, 1.0, atol=1e-3)
tags: [solvers]
backgroundTag: missing-name

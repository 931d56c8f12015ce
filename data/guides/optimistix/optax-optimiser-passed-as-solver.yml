id: optax-optimiser-passed-as-solver
repo: patrick-kidger/optimistix
slug: optax-optimiser-passed-as-solver
writtenBy: model
errorMessage: "{function}.init_fn() takes 1 positional argument but 7 were given"
errorClass: TypeError
needsEvidence: true
documentation: >-
  Optax optimisers and Optimistix solvers both have an `init` method, with different parameters. Optimistix
  called the Optax one as if it were its own.
triggerScenarios: >-
  `optimistix.minimise(fn, optax.adam(1e-3), y0)`.
solutions:
  - cause: The Optax optimiser is not wrapped.
    fix: >-
      Pass `optimistix.OptaxMinimiser(optimiser, rtol, atol)`. First-order methods often need a `max_steps`
      well above the default of 256.
    sign: Optimistix is starting its iteration.
    when: {frames: optimistix/_iterate.py}
    example: |
      import jax.numpy as jnp
      import optax
      import optimistix as optx

      loss = lambda y, args: jnp.sum((y - 1) ** 2)

      # before
      optx.minimise(loss, optax.adam(0.1), jnp.zeros(2))

      # after
      solver = optx.OptaxMinimiser(optax.adam(0.1), rtol=1e-6, atol=1e-6)
      assert jnp.allclose(optx.minimise(loss, solver, jnp.zeros(2), max_steps=2000).value, 1.0, atol=1e-2)
tags: [solvers]
backgroundTag: wrong-argument-type

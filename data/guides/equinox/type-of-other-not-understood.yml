id: "cd1eaf6aa16f"
repo: patrick-kidger/equinox
slug: type-of-other-not-understood
writtenBy: model
errorMessage: "Type of `other` not understood."
errorClass: RuntimeError
documentation: >-
  Equinox's helper for arithmetic on pytrees met an operand that is neither a number nor a wrapped
  pytree. In a Diffrax implicit solver, that operand is the placeholder for a tolerance that
  `diffeqsolve` would have filled in.
triggerScenarios: >-
  Calling `solver.step` yourself on `ImplicitEuler` or another implicit solver with its default root finder.
solutions:
  - cause: An implicit solver is stepped by hand, without tolerances.
    fix: >-
      Build it with `root_finder=diffrax.VeryChord(rtol=1e-5, atol=1e-5)`, and check the `result` that
      each step returns.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)

      def step(solver, y):
          state = solver.init(term, 0.0, 1.0, y, None)
          return solver.step(term, 0.0, 1.0, y, None, state, made_jump=False)[0]

      # before
      step(dfx.ImplicitEuler(), jnp.array(1.0))

      # after
      solver = dfx.ImplicitEuler(root_finder=dfx.VeryChord(rtol=1e-5, atol=1e-5))
      assert jnp.allclose(step(solver, jnp.array(1.0)), 0.5)
references:
  - https://github.com/patrick-kidger/diffrax/issues/633
tags: [pytrees]
backgroundTag: wrong-argument-type

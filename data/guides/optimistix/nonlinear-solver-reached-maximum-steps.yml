id: "6a7c16c90241"
repo: patrick-kidger/optimistix
slug: nonlinear-solver-reached-maximum-steps
writtenBy: model
errorMessage: "The maximum number of steps was reached in the nonlinear solver. The problem may not be solveable (e.g., a root-find on a function that has no roots), or you may need to increase `max_steps`."
errorClass: EquinoxRuntimeError
documentation: >-
  An Optimistix iteration ran out of steps before it met its tolerances. Diffrax runs one inside each
  implicit step, and that limit is separate from the `max_steps` of `diffeqsolve`.
triggerScenarios: >-
  An implicit solver with steps that are too long, or a direct Optimistix call with a poor first guess
  or tolerances too tight for float32.
solutions:
  - cause: An Optimistix solve did not converge within its limit.
    fix: >-
      Raise `max_steps` in the Optimistix call, start nearer the answer, and keep tolerances above
      about `1e-6` unless `jax_enable_x64` is on. With `throw=False`, inspect `sol.value` and
      `sol.result` to see how far it got. If that value is NaN or infinite, more steps cannot help:
      an iterate left the function's domain, or met a zero derivative.
    sign: You call Optimistix yourself.
    when: {caller: [optx.*, optimistix.*], unless: [{frames: diffrax}, {caller: diffeqsolve}]}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      solver = optx.Newton(rtol=1e-5, atol=1e-5)
      cubic = lambda y, args: y**3 - 8

      # before
      optx.root_find(cubic, solver, jnp.array(100.0), max_steps=5)

      # after
      assert jnp.allclose(optx.root_find(cubic, solver, jnp.array(100.0), max_steps=50).value, 2.0)
  - cause: An implicit Diffrax step was too long for its root finder.
    fix: >-
      Use `diffrax.Kvaerno3()` or `diffrax.Kvaerno5()` with a `PIDController`, which retry with
      shorter steps; `ImplicitEuler` in 0.7.2 can fail even with one. With fixed steps, reduce
      `dt0`.
    sign: The failing call is a `diffeqsolve` with an implicit solver.
    when: [{frames: diffrax}, {caller: diffeqsolve}]
    example: |
      import diffrax as dfx
      import jax.numpy as jnp
      import optimistix as optx

      term = dfx.ODETerm(lambda t, y, args: y**2)

      # before
      solver = dfx.ImplicitEuler(root_finder=optx.Newton(rtol=1e-5, atol=1e-5))
      dfx.diffeqsolve(term, solver, 0, 0.4, 0.4, 1.0)

      # after
      controller = dfx.PIDController(rtol=1e-5, atol=1e-5)
      sol = dfx.diffeqsolve(term, dfx.Kvaerno3(), 0, 0.4, 0.4, 1.0, stepsize_controller=controller)
      assert jnp.allclose(sol.ys[-1], 1 / 0.6, atol=1e-2)
references:
  - https://github.com/patrick-kidger/diffrax/issues/752
tags: [solvers]
backgroundTag: solver-failed

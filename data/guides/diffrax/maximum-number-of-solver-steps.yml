id: "cc7d81df9304"
repo: patrick-kidger/diffrax
slug: maximum-number-of-solver-steps
writtenBy: model
errorMessage: "The maximum number of solver steps was reached. Try increasing `max_steps`."
errorClass: EquinoxRuntimeError
common: 34
symptoms:
  - solver runs out of steps
  - ODE integration gives up before the end time
  - stiff equation never finishes in diffeqsolve
  - neural ODE hits the step limit during training
documentation: >-
  `diffeqsolve` used up its `max_steps` steps, 4096 by default, before it finished the solve.
  Rejected steps count too. The message is the same whether the solve is merely long or is stuck.
  With `throw=False` it returns, and `sol.stats` shows how many steps were rejected. `sol.ys` may
  then look plausible, but the solve never reached `t1`.
triggerScenarios: >-
  A long interval or a small `dt0`, a stiff equation with an explicit solver, tolerances too tight for
  float32, or a vector field that gives NaN.
commonSituations: >-
  Training or MCMC that runs for a while and then reaches parameters for which the equation is stiff or
  blows up.
solutions:
  - cause: The solve needs more steps than the limit allows.
    fix: >-
      Pass a larger limit, such as `max_steps=100_000`; fixed steps need `(t1 - t0) / dt0`. If that
      fails too, print `t` and `y` in the vector field with `jax.debug.print`: tiny steps mean a
      stiff equation (use `diffrax.Kvaerno5()`), and NaN or huge values a fault in the equation.
    sign: The solve takes fixed steps.
    when:
      - {caller: [Euler(, ConstantStepSize], unless: {frames: [numpyro, blackjax]}}
      - {variables: [Euler, ConstantStepSize], unless: {frames: [numpyro, blackjax]}}
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)

      # before
      dfx.diffeqsolve(term, dfx.Euler(), t0=0, t1=1, dt0=1e-4, y0=1.0)

      # after
      sol = dfx.diffeqsolve(term, dfx.Euler(), t0=0, t1=1, dt0=1e-4, y0=1.0, max_steps=20_000)
      assert jnp.allclose(sol.ys[-1], jnp.exp(-1.0), atol=1e-3)
  - cause: The equation is stiff, so an explicit solver must take tiny steps.
    fix: >-
      Use an implicit solver, `diffrax.Kvaerno3()` or `diffrax.Kvaerno5()`, with a `PIDController`.
      For tolerances near `1e-7` or below, also turn on `jax_enable_x64`.
    sign: The solution is smooth, but rates in the equation differ by orders of magnitude.
    only: {unless: {caller: Kvaerno*}}
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -1e5 * (y - jnp.cos(t)))
      controller = dfx.PIDController(rtol=1e-3, atol=1e-3)

      # before
      dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 0.01, 1.0, stepsize_controller=controller)

      # after
      sol = dfx.diffeqsolve(term, dfx.Kvaerno3(), 0, 1, 0.01, 1.0, stepsize_controller=controller)
      assert jnp.allclose(sol.ys[-1], jnp.cos(1.0), atol=1e-2)
  - cause: The vector field returns NaN or infinity, so every step is rejected.
    fix: >-
      Evaluate it at `t0` and `y0`, and check the parameters for NaN. Keep logarithms, roots and divisions
      inside their domains. If the true solution blows up, end the interval before that time.
    sign: Nearly all steps are rejected, and `t` stays at one value.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      controller = dfx.PIDController(rtol=1e-5, atol=1e-5)

      # before
      term = dfx.ODETerm(lambda t, y, args: jnp.sin(t) / t)  # 0 / 0 at the start
      dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 0.1, 0.0, stepsize_controller=controller)

      # after
      term = dfx.ODETerm(lambda t, y, args: jnp.sinc(t / jnp.pi))
      sol = dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 0.1, 0.0, stepsize_controller=controller)
      assert jnp.allclose(sol.ys[-1], 0.94608, atol=1e-3)
  - cause: A sampler proposes parameters for which the solve cannot finish.
    fix: >-
      Pass `throw=False`, and give failed solves a log-probability of `-jnp.inf` by testing
      `sol.result == diffrax.RESULTS.successful`. Their `ys` are not valid. If many fail, raise
      `max_steps` or narrow the priors, since rejecting them changes the posterior.
    sign: The traceback goes through NumPyro or BlackJAX.
    when: {frames: [numpyro, blackjax]}
    example: |
      import diffrax as dfx
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer.util import log_density

      def solve(rate, throw):
          term = dfx.ODETerm(lambda t, y, rate: -rate * y)
          controller = dfx.PIDController(rtol=1e-4, atol=1e-4)
          return dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 0.1, 1.0, rate, stepsize_controller=controller, throw=throw)

      # before
      def model():
          sol = solve(numpyro.sample("rate", dist.LogNormal(0, 5)), throw=True)
          numpyro.sample("y", dist.Normal(sol.ys[-1], 0.1), obs=0.4)

      log_density(model, (), {}, {"rate": 1e6})  # as a sampler does for each proposal

      # after
      def model():
          sol = solve(numpyro.sample("rate", dist.LogNormal(0, 5)), throw=False)
          solved = sol.result == dfx.RESULTS.successful
          numpyro.factor("solved", jnp.where(solved, 0.0, -jnp.inf))
          numpyro.sample("y", dist.Normal(jnp.where(solved, sol.ys[-1], 0.0), 0.1), obs=0.4)

      assert log_density(model, (), {}, {"rate": 1e6})[0] == -jnp.inf
      assert jnp.isfinite(log_density(model, (), {}, {"rate": 1.0})[0])
references:
  - https://github.com/patrick-kidger/diffrax/issues/207
  - https://github.com/patrick-kidger/diffrax/issues/702
  - https://github.com/patrick-kidger/diffrax/issues/218
tags: [solvers]
backgroundTag: diffrax-solve-failed

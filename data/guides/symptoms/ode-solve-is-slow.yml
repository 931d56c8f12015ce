id: ode-solve-is-slow
repo: patrick-kidger/diffrax
slug: ode-solve-is-slow
writtenBy: model
title: Solving an ODE with Diffrax is slow
symptoms:
  - diffeqsolve is slower than scipy solve_ivp or odeint
  - every call to the solver takes seconds for a tiny system
  - parameter sweep recompiles the ODE solve each time
  - Tsit5 or Dopri5 takes thousands of steps
  - neural ODE training crawls
  - many rejected steps in sol.stats
  - stiff system takes forever to integrate
  - tiny dt0 makes the simulation slow
  - differential equation solver compiles on each call
  - chemical kinetics needs a huge number of steps
  - fitting ODE parameters is sluggish
documentation: >-
  The time of a Diffrax solve is its compilation plus the number of steps times the cost of one. `diffeqsolve`
  compiles again whenever it gets a new function object as the vector field, or a new Python number in `args`.
diagnostic:
  text: >-
    Run this with `solve` standing for your function that calls `diffeqsolve`, and two values of a parameter.
    The second call should compile nothing. If the count is 0 and the call is still slow, look at the number of
    steps.
  setup: |
    import diffrax
    import jax

    def solve(rate):
        term = diffrax.ODETerm(lambda t, y, args: -rate * y)
        return diffrax.diffeqsolve(term, diffrax.Euler(), 0.0, 1.0, 0.125, 1.0)
  code: |
    solve(1.0)
    events = []
    jax.monitoring.register_event_duration_secs_listener(lambda name, seconds, **_: events.append(name))
    sol = solve(2.0)
    print("compilations in the second call:", sum("backend_compile" in name for name in events))
    print("steps:", sol.stats["num_steps"], "| rejected:", sol.stats["num_rejected_steps"])
solutions:
  - cause: >-
      Each call builds a new `lambda` for the vector field, or passes another Python float in `args`, so the
      solve is compiled again.
    sign: >-
      The second call compiles.
    fix: >-
      Put `jax.jit` around your whole function, so that the parameter is traced. With `eqx.filter_jit`, pass the
      parameter as an array, because it treats Python numbers as static. `jax.vmap` then solves for many values
      in one call.
    example: |
      import diffrax
      import jax
      import numpy as np

      traces = []

      def solve(rate):
          def field(t, y, args):
              traces.append(1)
              return -rate * y

          return diffrax.diffeqsolve(diffrax.ODETerm(field), diffrax.Heun(), 0.0, 1.0, 0.01, 1.0).ys[-1]

      def second_call(solve):
          solve(1.0)
          traces.clear()
          return solve(2.0)

      # before
      y1 = second_call(solve)
      assert not traces and np.isclose(y1, np.exp(-2), atol=1e-3), f"the second call traced the field {len(traces)} times"

      # after
      y1 = second_call(jax.jit(solve))
      assert not traces and np.isclose(y1, np.exp(-2), atol=1e-3), f"the second call traced the field {len(traces)} times"
  - cause: >-
      The equation is stiff, so an explicit solver must take tiny steps to stay stable.
    sign: >-
      There are very many steps although the solution is smooth, and looser tolerances hardly reduce them.
    fix: >-
      Use an implicit solver such as `diffrax.Kvaerno5()` with a `PIDController`. Each step then solves a
      nonlinear system with the Jacobian, which is expensive for a large state and takes longer to compile.
    example: |
      import diffrax
      import jax.numpy as jnp

      term = diffrax.ODETerm(lambda t, y, args: -1000.0 * (y - jnp.cos(t)) - jnp.sin(t))
      controller = diffrax.PIDController(rtol=1e-3, atol=1e-4)

      def solve(solver):
          sol = diffrax.diffeqsolve(term, solver, 0.0, 10.0, 0.01, 1.0, stepsize_controller=controller)
          return sol.stats["num_steps"], abs(sol.ys[-1] - jnp.cos(10.0))

      # before
      steps, error = solve(diffrax.Tsit5())
      assert steps < 600 and error < 0.01, f"the solve took {steps} steps"

      # after
      steps, error = solve(diffrax.Kvaerno5())
      assert steps < 600 and error < 0.01, f"the solve took {steps} steps"
  - cause: >-
      The step size is fixed at a small `dt0`, whereas SciPy and `odeint` adapt theirs.
    sign: >-
      The number of steps is `(t1 - t0) / dt0`, and none is rejected.
    fix: >-
      Add a `diffrax.PIDController` as `stepsize_controller`, with the loosest `rtol` and `atol` that you can
      accept. When comparing with another library, use the same method and tolerances, and time the second call.
    example: |
      import diffrax
      import jax.numpy as jnp

      term = diffrax.ODETerm(lambda t, y, args: -y)

      def solve(**options):
          sol = diffrax.diffeqsolve(term, diffrax.Tsit5(), 0.0, 2.0, 0.001, 1.0, **options)
          return sol.stats["num_steps"], abs(sol.ys[-1] - jnp.exp(-2.0))

      # before
      steps, error = solve()
      assert steps < 30 and error < 1e-4, f"the solve took {steps} steps"

      # after
      steps, error = solve(stepsize_controller=diffrax.PIDController(rtol=1e-5, atol=1e-6))
      assert steps < 30 and error < 1e-4, f"the solve took {steps} steps"
references:
  - https://github.com/patrick-kidger/diffrax/issues/187
  - https://github.com/patrick-kidger/diffrax/issues/82
tags: [solvers, performance, jit]
backgroundTag: slow-or-recompiling

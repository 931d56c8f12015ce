id: ode-solution-is-wrong-or-unchanged
repo: patrick-kidger/diffrax
slug: ode-solution-is-wrong-or-unchanged
writtenBy: model
title: The ODE solution is wrong, or never leaves its initial value
symptoms:
  - diffeqsolve disagrees with scipy solve_ivp or odeint
  - Diffrax result does not match the analytic solution
  - sol.ys has only one value instead of a trajectory
  - the solver ignores a pulse, dose or forcing term
  - solution oscillates or blows up although the system is stable
  - integration stops before t1 without an error
  - state stays constant during integration
  - fixed step size gives an inaccurate trajectory
  - t and y are swapped in the vector field
  - short input is stepped over by the adaptive solver
  - differential equation gives a flat line
documentation: >-
  Unless told otherwise, `diffeqsolve` takes fixed steps with no error control and saves only the final state.
  It calls the vector field as `f(t, y, args)`, and knows about that function only at the times where it
  evaluates it.
diagnostic:
  text: >-
    Run this on your solution, with `controller` standing for the step size controller that you passed, or
    `diffrax.ConstantStepSize()` if none. Check that the solve succeeded and reached `t1`, and whether so few
    steps can resolve your dynamics. The last line must be the derivative that you expect at the start.
  setup: |
    import diffrax
    import jax.numpy as jnp

    def f(t, y, args):
        return -10.0 * y

    t0, y0, args, controller = 0.0, jnp.array(1.0), None, diffrax.ConstantStepSize()
    sol = diffrax.diffeqsolve(diffrax.ODETerm(f), diffrax.Tsit5(), t0, 2.0, 0.5, y0, stepsize_controller=controller)
  code: |
    print("successful:", sol.result == diffrax.RESULTS.successful)
    print("saved times:", len(sol.ts), "| last:", sol.ts[-1])
    print("steps:", sol.stats["num_steps"], "with", type(controller).__name__)
    print("derivative at the start:", f(t0, y0, args))
solutions:
  - cause: >-
      There is no `stepsize_controller`, so even `Tsit5` or `Dopri5` takes every step with size `dt0`, and that
      is too large.
    sign: >-
      The controller is `ConstantStepSize`, and halving `dt0` changes the answer.
    fix: >-
      Pass `stepsize_controller=diffrax.PIDController(rtol=1e-5, atol=1e-7)`, with tolerances that suit the
      scale of your state. `dt0` is then only the first step, and the cost depends on the dynamics.
    example: |
      import diffrax

      term = diffrax.ODETerm(lambda t, y, args: -10.0 * y)

      # before
      sol = diffrax.diffeqsolve(term, diffrax.Tsit5(), 0.0, 2.0, 0.5, 1.0)
      assert abs(sol.ys[-1]) < 1e-5, f"the state should decay to 0, but is {sol.ys[-1]:.1f}"

      # after
      controller = diffrax.PIDController(rtol=1e-5, atol=1e-7)
      sol = diffrax.diffeqsolve(term, diffrax.Tsit5(), 0.0, 2.0, 0.5, 1.0, stepsize_controller=controller)
      assert abs(sol.ys[-1]) < 1e-5, f"the state should decay to 0, but is {sol.ys[-1]:.1f}"
  - cause: >-
      The vector field takes `(y, t, args)`, as it does for `odeint`, and with a scalar state the swap raises no
      error.
    sign: >-
      The derivative at the start is wrong, and often 0 when `t0` is 0.
    fix: >-
      Define the vector field as `f(t, y, args)`, with the time first.
    example: |
      import math

      import diffrax

      def solve(f):
          return diffrax.diffeqsolve(diffrax.ODETerm(f), diffrax.Tsit5(), 0.0, 1.0, 0.1, 1.0).ys[-1]

      # before
      y1 = solve(lambda y, t, args: -y)
      assert abs(y1 - math.exp(-1)) < 1e-4, f"y(1) is {y1:.3f}, not 0.368"

      # after
      y1 = solve(lambda t, y, args: -y)
      assert abs(y1 - math.exp(-1)) < 1e-4, f"y(1) is {y1:.3f}, not 0.368"
  - cause: >-
      No `saveat` is given, so `sol.ys[0]` is the final state and larger indices are clamped to it.
    sign: >-
      There is one saved time, and the trajectory looks constant or plots as a single point.
    fix: >-
      Pass `saveat=diffrax.SaveAt(ts=times)`. The values are interpolated, so these times do not change the
      solver's steps.
    example: |
      import diffrax
      import jax.numpy as jnp

      term = diffrax.ODETerm(lambda t, y, args: -y)
      times = jnp.array([0.0, 0.5, 1.0])

      # before
      sol = diffrax.diffeqsolve(term, diffrax.Tsit5(), 0.0, 1.0, 0.1, 1.0)
      path = jnp.array([sol.ys[i] for i in range(3)])
      assert jnp.allclose(path, jnp.exp(-times), atol=1e-4), f"the trajectory is {path}"

      # after
      sol = diffrax.diffeqsolve(term, diffrax.Tsit5(), 0.0, 1.0, 0.1, 1.0, saveat=diffrax.SaveAt(ts=times))
      path = jnp.array([sol.ys[i] for i in range(3)])
      assert jnp.allclose(path, jnp.exp(-times), atol=1e-4), f"the trajectory is {path}"
  - cause: >-
      The adaptive steps grow while nothing happens, and one of them passes over a short input.
    sign: >-
      The solve succeeds in very few steps, and the state shows no trace of the input.
    fix: >-
      Wrap the controller in `diffrax.ClipStepSizeController(controller, jump_ts=...)` with the times at which
      the input switches. If those are unknown, set `dtmax` of `PIDController` below the input's duration, at
      the cost of small steps everywhere.
    example: |
      import diffrax
      import jax.numpy as jnp

      term = diffrax.ODETerm(lambda t, y, args: jnp.where((t >= 5.0) & (t < 5.1), 10.0, 0.0))
      controller = diffrax.PIDController(rtol=1e-5, atol=1e-5)

      def solve(controller):
          return diffrax.diffeqsolve(term, diffrax.Tsit5(), 0.0, 10.0, 0.1, 0.0, stepsize_controller=controller)

      # before
      y1 = solve(controller).ys[-1]
      assert abs(y1 - 1.0) < 1e-3, f"a dose of 1 changed the state by {y1}"

      # after
      y1 = solve(diffrax.ClipStepSizeController(controller, jump_ts=jnp.array([5.0, 5.1]))).ys[-1]
      assert abs(y1 - 1.0) < 1e-3, f"a dose of 1 changed the state by {y1}"
  - cause: >-
      `throw=False` hides a failed solve, which returns the state at the time where it gave up.
    sign: >-
      The solve is not successful, and the last saved time is before `t1`.
    fix: >-
      Remove `throw=False` and mend the failure that is then reported, here by raising `max_steps`. Where some
      solves of a batch may fail, keep it and discard those whose `sol.result` is not
      `diffrax.RESULTS.successful`.
    example: |
      import diffrax

      term = diffrax.ODETerm(lambda t, y, args: 1.0)

      # before
      sol = diffrax.diffeqsolve(term, diffrax.Euler(), 0.0, 100.0, 0.01, 0.0, throw=False)
      assert abs(sol.ys[-1] - 100.0) < 0.1, f"the final state is {sol.ys[-1]:.1f}, not 100"

      # after
      sol = diffrax.diffeqsolve(term, diffrax.Euler(), 0.0, 100.0, 0.01, 0.0, max_steps=20_000)
      assert abs(sol.ys[-1] - 100.0) < 0.1, f"the final state is {sol.ys[-1]:.1f}, not 100"
references:
  - https://github.com/patrick-kidger/diffrax/issues/362
tags: [solvers, numerics]
backgroundTag: wrong-numbers

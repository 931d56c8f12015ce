id: ode-solution-is-padded-with-inf
repo: patrick-kidger/diffrax
slug: ode-solution-is-padded-with-inf
writtenBy: model
title: The ODE solution ends in rows of inf
symptoms:
  - sol.ys and sol.ts are full of inf
  - diffeqsolve returns 4096 points, most of them infinite
  - sol.ys[-1] is inf with SaveAt(steps=True)
  - infinite values after an event stops the integration
  - loss over a Diffrax trajectory is inf or NaN
  - trajectory is cut off partway with throw=False
  - trailing time points are infinity
  - plot of the trajectory ends early
  - output has max_steps rows
  - mean of the saved states is inf
  - unused save slots after early termination
documentation: >-
  Diffrax allocates its output before it solves, because JAX arrays have fixed shapes, and it marks unused rows
  with `inf`. In such a row the time is `inf` as well, which tells padding from a state that really overflowed.
diagnostic:
  text: >-
    Run this on one solution. Unused rows after a successful solve come from saving at steps; otherwise an event
    or a failure ended the solve early. If the states at real times are not finite, the trouble is in the
    equation or the step size instead.
  setup: |
    import diffrax
    import jax.numpy as jnp

    term = diffrax.ODETerm(lambda t, y, args: -y)
    sol = diffrax.diffeqsolve(term, diffrax.Tsit5(), 0.0, 1.0, 0.125, 1.0, saveat=diffrax.SaveAt(steps=True))
  code: |
    used = jnp.isfinite(sol.ts)
    print("rows used:", used.sum(), "of", len(used))
    print("finite at the real times:", jnp.isfinite(sol.ys[used]).all())
    print("successful:", sol.result == diffrax.RESULTS.successful)
    print("event:", sol.result == diffrax.RESULTS.event_occurred)
solutions:
  - cause: >-
      `SaveAt(steps=True)` reserves `max_steps` rows, and the solver needed fewer.
    sign: >-
      The solve is successful, and the number of rows is about `max_steps`, 4096 by default.
    fix: >-
      Keep the rows where `jnp.isfinite(sol.ts)` is true. That indexing works only outside `jax.jit`; inside it,
      save at known times with `SaveAt(ts=...)`. Do not use `jnp.nan_to_num`, which turns the padding into huge
      finite numbers.
    example: |
      import diffrax
      import jax.numpy as jnp

      term = diffrax.ODETerm(lambda t, y, args: -y)
      sol = diffrax.diffeqsolve(term, diffrax.Tsit5(), 0.0, 1.0, 0.125, 1.0, saveat=diffrax.SaveAt(steps=True))

      # before
      ys = sol.ys
      assert abs(ys[-1] - jnp.exp(-1.0)) < 1e-4, f"the last of {len(ys)} states is {ys[-1]}"

      # after
      ys = sol.ys[jnp.isfinite(sol.ts)]
      assert abs(ys[-1] - jnp.exp(-1.0)) < 1e-4, f"the last of {len(ys)} states is {ys[-1]}"
  - cause: >-
      An event ended the solve before the later times in `SaveAt(ts=...)`.
    sign: >-
      The result is `event_occurred`, and the padding starts at the event.
    fix: >-
      Mask the unused rows with `jnp.where(jnp.isfinite(sol.ts), ...)` before any arithmetic, and divide by the
      number of used rows. For the state at the event itself, save with `SaveAt(t1=True)`.
    example: |
      import diffrax
      import jax.numpy as jnp

      term = diffrax.ODETerm(lambda t, y, args: -1.0)
      event = diffrax.Event(lambda t, y, args, **kwargs: y < 0.0)
      saveat = diffrax.SaveAt(ts=jnp.arange(5.0))
      sol = diffrax.diffeqsolve(term, diffrax.Euler(), 0.0, 4.0, 0.125, 2.5, saveat=saveat, event=event)

      # before
      mean = sol.ys.mean()
      assert jnp.isclose(mean, 1.5), f"the mean height before landing is {mean}, not 1.5"

      # after
      used = jnp.isfinite(sol.ts)
      mean = jnp.where(used, sol.ys, 0.0).sum() / used.sum()
      assert jnp.isclose(mean, 1.5), f"the mean height before landing is {mean}, not 1.5"
  - cause: >-
      The solve failed under `throw=False`, usually by running out of steps, and never reached the later times.
    sign: >-
      The result is neither `successful` nor `event_occurred`.
    fix: >-
      Remove `throw=False` to see the reason, and raise `max_steps` if that is the limit. A stiff equation needs
      an implicit solver such as `Kvaerno5` instead. Masking these rows would hide that part of the solution is
      missing.
    example: |
      import diffrax
      import jax.numpy as jnp

      term = diffrax.ODETerm(lambda t, y, args: 1.0)
      times = jnp.array([0.0, 25.0, 50.0, 100.0])

      def solve(**options):
          saveat = diffrax.SaveAt(ts=times)
          return diffrax.diffeqsolve(term, diffrax.Euler(), 0.0, 100.0, 0.01, 0.0, saveat=saveat, **options)

      # before
      ys = solve(throw=False).ys
      assert jnp.allclose(ys, times, atol=0.1), f"the states are {ys.round()}"

      # after
      ys = solve(max_steps=20_000).ys
      assert jnp.allclose(ys, times, atol=0.1), f"the states are {ys.round()}"
tags: [solvers]
backgroundTag: wrong-numbers

id: while-loop-never-ends
repo: jax-ml/jax
slug: while-loop-never-ends
writtenBy: model
title: A while_loop never ends
symptoms:
  - lax.while_loop hangs
  - infinite loop inside jit
  - iteration converges in NumPy but not in JAX
  - solver runs forever
  - function hangs only under vmap
  - Newton or fixed-point iteration never reaches the tolerance
  - compiled loop freezes or spins at 100% CPU
  - stopping criterion is never met in float32
  - nan keeps the loop running
  - time loop steps past its end value
  - root finder or rejection sampler stalls
documentation: >-
  `jax.lax.while_loop` has no iteration limit, so it runs for as long as its condition is true. A condition that
  turns false in float64 may never do so in JAX's default float32, after a NaN, or for a row that `jax.vmap` sends
  into the wrong branch.
diagnostic:
  text: >-
    Run your condition and body in this capped Python loop, on an input that hangs. Look at the last state: it may
    sit at the answer, be NaN, or have passed its target. If every single input ends here, look for a `jax.vmap`
    around the loop.
  setup: |
    import jax.numpy as jnp

    cond = lambda x: jnp.abs(x * x - 2) > 1e-10
    body = lambda x: (x + 2 / x) / 2
    state = jnp.array(1.0)
  code: |
    steps = 0
    while cond(state) and steps < 200:
        state, steps = body(state), steps + 1
    print("steps", steps, "still running", cond(state))
    print("last", repr(state), "next", repr(body(state)))
solutions:
  - cause: >-
      The tolerance is smaller than float32 can resolve.
    sign: >-
      The state sits at the answer, or flips between neighbouring values.
    fix: >-
      Scale the tolerance to the dtype, as a few times `jnp.finfo(x.dtype).eps` times the size of the values. If you
      need more digits, turn on `jax_enable_x64`. Keep a step limit in the condition too, and report when it is
      reached.
    example: |
      import jax
      import jax.numpy as jnp

      def capped(cond, body, x):
          """Run a while_loop for at most 1000 steps, so that this example cannot hang."""
          return jax.lax.while_loop(lambda s: cond(s[1]) & (s[0] < 1000), lambda s: (s[0] + 1, body(s[1])), (0, x))

      def square_root(a, tolerance):
          return capped(lambda x: jnp.abs(x * x - a) > tolerance, lambda x: (x + a / x) / 2, a)

      a = jnp.float32(2)

      # before
      steps, root = square_root(a, 1e-10)
      assert jnp.isclose(root, 2**0.5) and steps < 1000, f"still running after {steps} steps, at {root}"

      # after
      steps, root = square_root(a, 4 * jnp.finfo(a.dtype).eps * a)
      assert jnp.isclose(root, 2**0.5) and steps < 1000, f"still running after {steps} steps, at {root}"
  - cause: >-
      The state has become NaN, and a condition of the form `~(error < tolerance)` is true for NaN.
    sign: >-
      The last state is `nan`.
    fix: >-
      Add `& jnp.isfinite(error)` to the condition, and check after the loop whether it converged. This turns the
      hang into a visible failure; a right answer still needs a better start or a damped step.
    example: |
      import jax
      import jax.numpy as jnp

      def capped(cond, body, x):
          """Run a while_loop for at most 1000 steps, so that this example cannot hang."""
          return jax.lax.while_loop(lambda s: cond(s[1]) & (s[0] < 1000), lambda s: (s[0] + 1, body(s[1])), (0, x))

      newton = lambda x: x - x * jnp.log(x)  # solves log(x) = 0, but overshoots from 5
      error = lambda x: jnp.abs(jnp.log(x))

      def solve(cond, start):
          steps, x = capped(cond, newton, start)
          return "hangs" if steps == 1000 else "converged" if error(x) < 1e-5 else "failed"

      # before
      cond = lambda x: ~(error(x) < 1e-5)
      outcomes = [solve(cond, 2.0), solve(cond, 5.0)]
      assert outcomes == ["converged", "failed"], f"the outcomes are {outcomes}"

      # after
      cond = lambda x: ~(error(x) < 1e-5) & jnp.isfinite(error(x))
      outcomes = [solve(cond, 2.0), solve(cond, 5.0)]
      assert outcomes == ["converged", "failed"], f"the outcomes are {outcomes}"
  - cause: >-
      The condition waits for a floating-point sum to equal its target exactly.
    sign: >-
      The state has gone past the target, or is so large that adding the step no longer changes it.
    fix: >-
      Count the steps with an integer, compare it with `<`, and compute the time as `i * dt`. Changing only `!=` to
      `<` on the float can take one step too many.
    example: |
      import jax
      import jax.numpy as jnp

      def capped(cond, body, x):
          """Run a while_loop for at most 1000 steps, so that this example cannot hang."""
          return jax.lax.while_loop(lambda s: cond(s[1]) & (s[0] < 1000), lambda s: (s[0] + 1, body(s[1])), (0, x))

      dt = 0.1

      # before
      steps, t = capped(lambda t: t != 1.0, lambda t: t + dt, 0.0)
      assert steps == 10 and jnp.isclose(t, 1.0), f"t is {t:.1f} after {steps} steps"

      # after
      steps, i = capped(lambda i: i < round(1.0 / dt), lambda i: i + 1, 0)
      t = i * dt
      assert steps == 10 and jnp.isclose(t, 1.0), f"t is {t:.1f} after {steps} steps"
  - cause: >-
      A `jax.lax.cond` or `jnp.where` guards the loop, but the loop runs for the excluded inputs too.
    sign: >-
      Each input ends when run alone through the `cond`, and the batch hangs under `jax.vmap`.
    fix: >-
      Replace the excluded inputs with harmless ones before the loop, as in `jnp.where(valid, x, 1.0)`. Keep the
      outer guard, which discards the results for those rows.
    example: |
      import jax
      import jax.numpy as jnp

      def capped(cond, body, x):
          """Run a while_loop for at most 1000 steps, so that this example cannot hang."""
          return jax.lax.while_loop(lambda s: cond(s[1]) & (s[0] < 1000), lambda s: (s[0] + 1, body(s[1])), (0, x))

      longest = []

      def doublings(x):  # never reaches 1 from 0
          steps, _ = capped(lambda x: x < 1, lambda x: 2 * x, x)
          jax.debug.callback(lambda n: longest.append(int(n)), steps)
          return steps

      def run(branch):
          result = jax.vmap(lambda x: jax.lax.cond(x > 0, branch, lambda x: -1, x))(jnp.array([0.25, 0.0]))
          jax.effects_barrier()
          return result.tolist()

      # before
      result = run(doublings)
      assert result == [2, -1] and max(longest) < 1000, f"an excluded row ran {max(longest)} steps"

      # after
      result = run(lambda x: doublings(jnp.where(x > 0, x, 1.0)))
      assert result == [2, -1] and max(longest) < 1000, f"an excluded row ran {max(longest)} steps"
references:
  - https://github.com/jax-ml/jax/issues/2947
  - https://github.com/jax-ml/jax/issues/2634
tags: [control-flow, numerics, vmap]
backgroundTag: hang

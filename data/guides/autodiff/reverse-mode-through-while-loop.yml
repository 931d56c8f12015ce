id: "e1a75dd3fc76"
repo: jax-ml/jax
slug: reverse-mode-through-while-loop
writtenBy: model
errorMessage: "Reverse-mode differentiation does not work for lax.while_loop or lax.fori_loop with dynamic start/stop values. Try using lax.scan, or using fori_loop with static start/stop."
wordings:
  - "Reverse-mode differentiation does not work for lax.while_loop or lax.fori_loop. Try using lax.scan instead."
  - "Reverse-mode differentiation does not work for lax.while_loop. Try using lax.scan, or lax.fori_loop with constant bounds."
errorClass: ValueError
common: 2
symptoms:
  - cannot backpropagate through a while loop
  - gradient of a loop with a variable number of iterations fails
  - grad through an iterative solver that runs until convergence fails
  - grad through scipy minimize breaks
documentation: >-
  Reverse-mode differentiation, as in `jax.grad`, reached a loop whose number of iterations is not
  static. The backward pass needs values saved from every iteration, and the memory for them has to
  be sized at compile time. The number of iterations of `jax.lax.while_loop` is not known then.
  `jax.lax.fori_loop` turns into such a loop whenever one of its bounds is traced.
triggerScenarios: >-
  A step count passed as a non-static argument of a jitted function and used as a `fori_loop` bound.
  A loop that runs until a tolerance is met. A library routine that has such a loop inside.
commonSituations: >-
  Gradients through iterative solvers and simulators, such as the constraint solver of MuJoCo MJX.
solutions:
  - cause: A bound of `fori_loop` is traced, so the loop has no fixed length.
    fix: >-
      Make both bounds Python integers: list the step count in `static_argnames` of `jax.jit`, and
      compute bounds with Python or `x.shape`, not `jnp`. For a count that must vary, use
      `jax.lax.scan` up to a maximum that is never too small, and keep the old carry with
      `jax.lax.cond` once the loop is done.
    sign: The traceback goes through a call of `fori_loop`.
    when:
      caller: fori_loop(
      unless:
        - {frames: [diffrax, mujoco, optimistix, jaxopt, equinox/internal]}
        - {caller: [while_loop(, minimize(]}
    example: |
      import jax

      def grow(rate, steps):
          return jax.lax.fori_loop(0, steps, lambda i, total: total * rate, 1.0)

      # before
      jax.jit(jax.grad(grow))(2.0, 3)

      # after
      slope = jax.jit(jax.grad(grow), static_argnames="steps")(2.0, 3)
      assert slope == 12.0
  - cause: A `while_loop` runs until a condition is met.
    fix: >-
      Run `jax.lax.scan` for a maximum number of steps, and let `jax.lax.cond` pass the carry through
      once the condition fails. Memory grows with that maximum, and too small a one stops early
      without a warning. With few inputs, `jax.jacfwd` works on the loop as it is.
    sign: The traceback goes through a call of `while_loop`.
    when:
      caller: while_loop(
      unless: [{frames: [diffrax, mujoco, optimistix, jaxopt, equinox/internal]}, {caller: minimize(}]
    example: |
      import jax

      # before
      def grow(rate):
          return jax.lax.while_loop(lambda x: x < 5.0, lambda x: x * rate, 1.0)

      jax.grad(grow)(2.0)

      # after
      def grow(rate):
          def step(x, _):
              return jax.lax.cond(x < 5.0, lambda: x * rate, lambda: x), None

          return jax.lax.scan(step, 1.0, length=20)[0]

      assert jax.grad(grow)(2.0) == 12.0  # three steps run: the slope of rate**3
  - cause: You differentiate through a solver, such as `jax.scipy.optimize.minimize`.
    fix: >-
      Wrap the solver in `jax.lax.custom_root`, with the equation that its answer satisfies; for a
      minimum, that the gradient is zero. JAX then differentiates the equation and not the iterations.
      If the answer should count as a constant, apply `jax.lax.stop_gradient` to it.
    sign: The traceback goes through a solver such as `minimize`.
    when: {caller: minimize(, unless: {frames: [diffrax, mujoco, optimistix, jaxopt, equinox/internal]}}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.scipy.optimize import minimize

      def cost(v, a):
          return jnp.sum((v - 3 * a) ** 2)

      def solve(a):
          return minimize(cost, jnp.zeros(1), args=(a,), method="BFGS").x

      # before
      jax.grad(lambda a: solve(a)[0])(1.0)

      # after
      def best(a):
          return jax.lax.custom_root(
              lambda v: jax.grad(cost)(v, a),
              jnp.zeros(1),
              lambda f, guess: solve(a),
              lambda g, y: jnp.linalg.solve(jax.jacobian(g)(y), y),
          )

      assert jnp.allclose(jax.grad(lambda a: best(a)[0])(1.0), 3.0)
  - cause: A Diffrax solve is set up for forward mode only.
    fix: >-
      Remove `adjoint=diffrax.ForwardMode()` from `diffeqsolve`; the default adjoint supports
      `jax.grad`. If you need both modes, pass `diffrax.DirectAdjoint()`.
    sign: The traceback goes through Diffrax.
    when: {frames: diffrax, unless: {frames: mujoco}}
    example: |
      import diffrax
      import jax
      import jax.numpy as jnp

      def final(k, **options):
          term = diffrax.ODETerm(lambda t, y, k: -k * y)
          return diffrax.diffeqsolve(term, diffrax.Euler(), 0, 1, 0.5, 1.0, k, **options).ys[0]

      # before
      jax.grad(final)(1.0, adjoint=diffrax.ForwardMode())

      # after
      assert jnp.allclose(jax.grad(final)(1.0), -0.5)  # the slope of (1 - k / 2)**2
  - cause: The constraint solver of MuJoCo MJX loops until it converges.
    fix: >-
      Set the model's `opt.iterations` to 1 before passing it to MJX, which then skips that loop. The
      simulation and its gradients can become less accurate. To keep the iterations, use `jax.jacfwd`.
    sign: The first traceback ends in `mjx/_src/solver.py`.
    when: {frames: mujoco/mjx/_src/solver.py}
    only: {paste: [mujoco, mjx]}
    needs: MuJoCo MJX
references:
  - https://github.com/google-deepmind/mujoco/issues/2259
  - https://github.com/google-deepmind/mujoco/issues/1207
  - https://github.com/keras-team/keras/issues/18957
tags: [autodiff, control-flow]
backgroundTag: not-differentiable

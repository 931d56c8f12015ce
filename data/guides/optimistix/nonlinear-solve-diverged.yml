id: "c8505bda3ca1"
repo: patrick-kidger/optimistix
slug: nonlinear-solve-diverged
writtenBy: model
errorMessage: "Nonlinear solve diverged."
errorClass: EquinoxRuntimeError
documentation: >-
  A solver gave up early. `Newton` and `Chord` with `cauchy_termination=False` do so when they have not converged
  after two steps, and `NelderMead` when its best value is not finite.
triggerScenarios: >-
  A root finder set up for implicit time stepping but used from a rough guess, or Nelder-Mead started where
  the loss is NaN or infinite.
solutions:
  - cause: The root finder is set to fail fast.
    fix: >-
      Use `optimistix.Newton` with the default `cauchy_termination=True`, also in place of a `diffrax.VeryChord`
      that you call directly. The problem itself may be converging well.
    sign: The call is a root find.
    when: {frames: optimistix/_root_find.py, unless: {frames: optimistix/_minimise.py}}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      cubic = lambda y, args: y**3 - 8

      # before
      optx.root_find(cubic, optx.Newton(1e-5, 1e-5, cauchy_termination=False), jnp.array(3.0))

      # after
      assert jnp.allclose(optx.root_find(cubic, optx.Newton(1e-5, 1e-5), jnp.array(3.0)).value, 2.0)
  - cause: The loss is not finite around Nelder-Mead's starting point.
    fix: Choose a `y0` at which the loss is finite, and rewrite terms that overflow.
    sign: The call is a minimisation.
    when: {frames: optimistix/_minimise.py}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: jnp.sum(jnp.cosh(y - 1))
      solver = optx.NelderMead(1e-3, 1e-3)

      # before
      optx.minimise(loss, solver, jnp.array([300.0, 400.0]))

      # after
      assert jnp.allclose(optx.minimise(loss, solver, jnp.array([2.0, 3.0]), max_steps=1000).value, 1.0, atol=1e-2)
tags: [solvers]
backgroundTag: solver-failed

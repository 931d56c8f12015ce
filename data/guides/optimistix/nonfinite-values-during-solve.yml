id: "2937efe2fe30"
repo: patrick-kidger/optimistix
slug: nonfinite-values-during-solve
writtenBy: model
errorMessage: "Nonfinite (inf or nan) values detected during solve."
errorClass: EquinoxRuntimeError
documentation: >-
  The iterate `y` holds NaN or infinity, either from the start or after a step. More steps or other tolerances
  will not bring it back.
triggerScenarios: >-
  A learning rate that is too high, a function evaluated outside its domain, or a fixed-point map that grows.
solutions:
  - cause: The steps are too long, and the iterate overflows.
    fix: >-
      Lower the learning rate, or use a solver with a line search such as `optimistix.BFGS`.
    sign: The loss grows from one step to the next.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: jnp.sum((y - 1) ** 2)

      # before
      optx.minimise(loss, optx.GradientDescent(5.0, 1e-5, 1e-5), jnp.zeros(2))

      # after
      sol = optx.minimise(loss, optx.GradientDescent(0.25, 1e-5, 1e-5), jnp.zeros(2))
      assert jnp.allclose(sol.value, 1.0, atol=1e-3)
  - cause: The start or a step is outside the function's domain.
    fix: >-
      Check that `y0`, the function and its gradient are finite at the start. For a parameter that must stay
      positive, optimise its logarithm and apply `jnp.exp` to the result.
    sign: The function takes a root or a logarithm, or divides by a parameter.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: y - 2 * jnp.sqrt(y)
      solver = optx.GradientDescent(0.5, 1e-5, 1e-5)

      # before
      optx.minimise(loss, solver, jnp.array(-1.0))

      # after
      sol = optx.minimise(lambda z, args: loss(jnp.exp(z), args), solver, jnp.array(-1.0))
      assert jnp.allclose(jnp.exp(sol.value), 1.0, atol=1e-3)
  - cause: Repeating the map moves away from its fixed point.
    fix: >-
      Pass `optimistix.Newton` to `fixed_point` in place of `FixedPointIteration`. It does not need the map
      to be a contraction.
    sign: The call is a plain fixed-point iteration.
    when: {frames: optimistix/_fixed_point.py, unless: {frames: optimistix/_root_find.py}}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      fn = lambda y, args: 2 * y + 1

      # before
      optx.fixed_point(fn, optx.FixedPointIteration(1e-5, 1e-5), jnp.array(1.0))

      # after
      assert jnp.allclose(optx.fixed_point(fn, optx.Newton(1e-5, 1e-5), jnp.array(1.0)).value, -1.0)
references:
  - https://github.com/patrick-kidger/optimistix/pull/213
tags: [solvers]
backgroundTag: solver-failed

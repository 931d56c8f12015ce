id: vector-field-takes-three-arguments
repo: patrick-kidger/diffrax
slug: vector-field-takes-three-arguments
writtenBy: model
errorMessage: "{function}() takes 2 positional arguments but 3 were given"
errorClass: TypeError
shared: true
symptoms:
  - ODE function f(t, y) fails in diffrax
  - right-hand side written for solve_ivp or odeint does not work in diffeqsolve
  - dynamics function has no args parameter
documentation: >-
  Diffrax always calls a vector field as `f(t, y, args)`, also when the solve has no `args`. Time comes
  first, unlike in `odeint`.
triggerScenarios: >-
  A function `f(t, y)` written for SciPy's `solve_ivp`, or `f(y, t)` written for `odeint`, passed to `ODETerm`.
solutions:
  - cause: The vector field has no parameter for `args`.
    fix: >-
      If the message names your vector field, define it as `f(t, y, args)`, or adapt it: `diffrax.ODETerm(lambda
      t, y, args: f(t, y))`. Several parameters arrive together in `args`, as one tuple.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      # before
      dfx.diffeqsolve(dfx.ODETerm(lambda t, y: -y), dfx.Heun(), 0, 1, 0.01, 1.0)

      # after
      sol = dfx.diffeqsolve(dfx.ODETerm(lambda t, y, args: -y), dfx.Heun(), 0, 1, 0.01, 1.0)
      assert jnp.allclose(sol.ys[-1], jnp.exp(-1.0), atol=1e-3)
tags: [terms]
backgroundTag: diffrax-compatibility

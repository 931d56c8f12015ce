id: "d97a7d74c54f"
repo: jax-ml/jax
slug: forward-mode-of-custom-vjp
writtenBy: model
errorMessage: "can't apply forward-mode autodiff (jvp) to a custom_vjp function."
errorClass: TypeError
symptoms:
  - jacfwd fails on a function with a custom gradient
  - jacfwd through an ODE solve does not work
  - directional derivative fails with a hand-written backward pass
documentation: >-
  A function decorated with `jax.custom_vjp` has a backward rule only, and JAX does not derive a
  forward rule from it. Something asked for a forward-mode derivative through it. The decorated
  function is often inside a library.
triggerScenarios: >-
  `jax.jvp`, `jax.jacfwd` or `jax.linearize` on code that contains such a function. An optimiser or
  solver that builds Jacobians in forward mode. `jax.hessian`, when the rules themselves call a
  `custom_vjp` function.
commonSituations: >-
  Sensitivities of an ODE solution from `jax.experimental.ode.odeint`, or from Diffrax with its
  default adjoint.
solutions:
  - cause: Forward mode reached a function that has only a backward rule.
    fix: >-
      Use reverse mode: `jax.grad` or `jax.jacrev` for `jax.jacfwd`, and `jax.jacrev(jax.jacrev(f))`
      for `jax.hessian`. Its cost grows with the number of outputs. If the rule is yours and you need
      forward mode, write it with `jax.custom_jvp`, which serves both modes while it is linear in the
      tangents.
    sign: You call `jax.jacfwd`, `jax.jvp` or `jax.hessian`.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.experimental.ode import odeint

      def decay(rate):
          return odeint(lambda y, t, k: -k * y, 1.0, jnp.array([0.0, 1.0]), rate)[-1]

      # before
      jax.jacfwd(decay)(1.0)

      # after
      assert jnp.allclose(jax.jacrev(decay)(1.0), -jnp.exp(-1.0), atol=1e-3)
  - cause: Diffrax's default adjoint supports reverse mode only.
    fix: >-
      Pass `adjoint=diffrax.ForwardMode()` to `diffeqsolve`. For a Hessian, or if you also call
      `jax.grad`, pass `adjoint=diffrax.DirectAdjoint()`, which allows both modes but is slower.
    sign: The traceback goes through `diffeqsolve`.
    when: [{frames: diffrax}, {caller: diffeqsolve(}]
    only: {paste: [diffrax, diffeqsolve]}
    example: |
      import diffrax
      import jax
      import jax.numpy as jnp

      def final(k, **options):
          term = diffrax.ODETerm(lambda t, y, k: -k * y)
          return diffrax.diffeqsolve(term, diffrax.Euler(), 0, 1, 0.5, 1.0, k, **options).ys[0]

      # before
      jax.jacfwd(final)(1.0)

      # after
      slope = jax.jacfwd(lambda k: final(k, adjoint=diffrax.ForwardMode()))(1.0)
      assert jnp.allclose(slope, -0.5)  # the slope of (1 - k / 2)**2
  - cause: An Optimistix least-squares solver builds its Jacobian in forward mode.
    fix: >-
      Pass `options={"jac": "bwd"}` to `least_squares`. That takes one backward pass for each residual, so it is slower
      when there are many more residuals than parameters.
    sign: The call is `least_squares`, and the residuals use a function with a custom gradient.
    when:
      - {frames: optimistix/_least_squares.py, unless: [{frames: diffrax}, {caller: diffeqsolve(}]}
      - {caller: [optx.least_squares, optimistix.least_squares], unless: [{frames: diffrax}, {caller: diffeqsolve(}]}
    only: {paste: [optimistix, optx]}
references:
  - https://github.com/patrick-kidger/optimistix/issues/50
  - https://github.com/google/jaxopt/issues/474
tags: [autodiff]
backgroundTag: custom-derivative-contract

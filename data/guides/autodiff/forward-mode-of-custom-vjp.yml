id: "d97a7d74c54f"
repo: jax-ml/jax
slug: forward-mode-of-custom-vjp
writtenBy: model
errorMessage: "can't apply forward-mode autodiff (jvp) to a custom_vjp function."
errorClass: TypeError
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
  - >-
    Use reverse mode: `jax.jacrev` for `jax.jacfwd`, and `jax.jacrev(jax.jacrev(f))` for a Hessian.
    Its cost grows with the number of outputs.
  - >-
    If the function is yours, define its derivative with `jax.custom_jvp`, which serves both modes
    as long as the rule is linear in the tangents.
  - >-
    If it is a library's, look for an option that selects forward-mode differentiation, usually
    among its adjoint settings.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental.ode import odeint

  def decay(rate):
      return odeint(lambda y, t, k: -k * y, 1.0, jnp.array([0.0, 1.0]), rate)[-1]

  # before
  jax.jacfwd(decay)(1.0)

  # after
  assert jnp.allclose(jax.jacrev(decay)(1.0), -jnp.exp(-1.0), atol=1e-3)
tags: [autodiff]
backgroundTag: custom-derivative-contract

id: "478629d1af35"
repo: jax-ml/jax
slug: jnp-trapz-removed
writtenBy: model
errorMessage: "module 'jax.numpy' has no attribute 'trapz'"
errorClass: AttributeError
documentation: >-
  The code calls `jnp.trapz`, which is now `jnp.trapezoid`, following NumPy 2.0. The integration
  rule and the arguments `y`, `x`, `dx` and `axis` are as before.
triggerScenarios: >-
  Scientific code written for JAX 0.4.23 or earlier that integrates sampled values.
solutions:
  - cause: The function is called by its old name.
    fix: >-
      Call `jnp.trapezoid`, available since JAX 0.4.26. If the code must also run on somewhat older
      releases, use `from jax.scipy.integrate import trapezoid`.
exampleFix: |
  import jax.numpy as jnp

  t = jnp.array([0.0, 1.0, 2.0])

  # before
  distance = jnp.trapz(3 * t, t)

  # after
  distance = jnp.trapezoid(3 * t, t)
  assert distance == 6.0
tags: [deprecations, numpy]
backgroundTag: removed-api

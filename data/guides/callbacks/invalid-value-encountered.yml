id: "7870a6b21992"
repo: jax-ml/jax
slug: invalid-value-encountered
writtenBy: model
errorMessage: "invalid value ({kind}) encountered in {operation}"
wordings:
  - "invalid value (nan) encountered in {operation}"
  - "invalid value (inf) encountered in {operation}"
errorClass: FloatingPointError
documentation: >-
  `jax_debug_nans` or `jax_debug_infs` is on, and an operation produced the kind of value shown in
  brackets. JAX reruns jitted code step by step to find it, so the name at the end is a single
  operation. If that is a harmless one such as `mul` during `jax.grad`, the cause is usually an
  infinite derivative just before it.
triggerScenarios: >-
  The gradient of a norm or square root at zero. `log(0)` multiplied by zero, or `0 / 0`. The unused
  side of a `jnp.where`. A library that uses NaN or infinity on purpose, as a placeholder or mask.
solutions:
  - >-
    Keep the input away from the singular point, for instance by adding a small constant under the
    square root of a norm. Values near that point shift slightly.
  - >-
    With `jnp.where`, make the input safe as well as selecting the output: `jnp.log(jnp.where(ok, x,
    1.0))`. Both sides are evaluated and differentiated.
  - >-
    If the values grow over many steps before this happens, lower the learning rate or clip the
    gradients.
  - >-
    If the value is intended, run that part under `with jax.debug_nans(False):` or `with
    jax.debug_infs(False):`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  jax.config.update("jax_debug_nans", True)
  offset = jnp.zeros(3)

  # before
  jax.grad(lambda d: jnp.sqrt(jnp.sum(d**2)))(offset)

  # after
  slope = jax.grad(lambda d: jnp.sqrt(jnp.sum(d**2) + 1e-12))(offset)
  assert slope.tolist() == [0.0, 0.0, 0.0]
tags: [config, autodiff]
backgroundTag: nan-or-inf

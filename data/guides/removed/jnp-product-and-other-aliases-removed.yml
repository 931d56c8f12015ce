id: "aaca5f9450ab"
repo: jax-ml/jax
slug: jnp-product-and-other-aliases-removed
writtenBy: model
errorMessage: "module 'jax.numpy' has no attribute 'product'"
wordings:
  - "module 'jax.numpy' has no attribute 'round_'"
  - "module 'jax.numpy' has no attribute 'row_stack'"
  - "module 'jax.numpy' has no attribute 'in1d'"
  - "cannot import name 'product' from 'jax.numpy'"
  - "module 'jax.numpy' has no attribute 'cumproduct'"
  - "cannot import name 'cumproduct' from 'jax.numpy'"
  - "module 'jax.numpy' has no attribute 'alltrue'"
  - "cannot import name 'alltrue' from 'jax.numpy'"
  - "module 'jax.numpy' has no attribute 'sometrue'"
  - "cannot import name 'sometrue' from 'jax.numpy'"
errorClass: AttributeError
documentation: >-
  The code calls a `jax.numpy` function by a second name that has been removed, as it was in NumPy
  around version 2.0. JAX removed `product`, `cumproduct`, `alltrue` and `sometrue` in 0.4.16,
  `row_stack` and `in1d` in 0.4.24, and `round_` in 0.4.38. Installing an older NumPy does not bring
  them back, since JAX defines its own functions.
triggerScenarios: >-
  Older code uses one of the aliases, most often `product` to count the elements of a shape.
solutions:
  - cause: The function is called by its retired alias.
    fix: >-
      Use the main name: `jnp.prod` for `product`, `jnp.cumprod` for `cumproduct`, `jnp.all` for
      `alltrue`, `jnp.any` for `sometrue`, `jnp.round` for `round_` and `jnp.vstack` for
      `row_stack`. Replace `in1d(a, b)` with `jnp.isin(a, b).ravel()`; the old function always
      returned a flat array. For the size of a shape, prefer `math.prod(shape)`. It gives a Python
      integer, which stays usable as a dimension under `jax.jit`.
exampleFix: |
  import jax.numpy as jnp

  probabilities = jnp.array([0.5, 0.5, 0.25])

  # before
  joint = jnp.product(probabilities)

  # after
  joint = jnp.prod(probabilities)
  assert joint == 0.0625
tags: [deprecations, numpy]
backgroundTag: removed-api

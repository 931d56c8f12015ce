id: "27b9b500dc37"
repo: jax-ml/jax
slug: jax-partial-removed
writtenBy: model
errorMessage: "module 'jax' has no attribute 'partial'"
wordings:
  - "cannot import name 'partial' from 'jax'"
  - "module 'jax.util' has no attribute 'partial'"
  - "cannot import name 'partial' from 'jax.util'"
  - "module 'jax.lax' has no attribute 'partial'"
  - "cannot import name 'partial' from 'jax.lax'"
errorClass: AttributeError
documentation: >-
  The code takes `partial` from JAX, which no longer exports it. It was Python's own
  `functools.partial`, visible in JAX's namespace by accident until 0.2.21.
triggerScenarios: >-
  The decorator `@jax.partial(jax.jit, static_argnums=...)` in code from 2021 or before.
solutions:
  - cause: >-
      `partial` is taken from `jax` instead of `functools`.
    fix: >-
      Import `partial` from `functools` and use it in the same way. If the partially applied
      function is itself passed as an argument to a jitted function, use `jax.tree_util.Partial`,
      which JAX treats as a pytree.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  @jax.partial(jax.jit, static_argnums=0)
  def ramp(n):
      return jnp.arange(n)

  # after
  from functools import partial

  @partial(jax.jit, static_argnums=0)
  def ramp(n):
      return jnp.arange(n)

  assert ramp(3).tolist() == [0, 1, 2]
references:
  - https://github.com/jax-ml/jax/issues/11280
tags: [deprecations, jit]
backgroundTag: removed-api

id: "ede0a7e8572d"
repo: jax-ml/jax
slug: scipy-linalg-tril-removed
writtenBy: model
errorMessage: "module 'jax.scipy.linalg' has no attribute 'tril'"
wordings:
  - "module 'jax.scipy.linalg' has no attribute 'triu'"
errorClass: AttributeError
documentation: >-
  The code calls `tril` or `triu` from `jax.scipy.linalg`, which dropped them as SciPy did. The
  NumPy-style functions of the same names remain.
triggerScenarios: >-
  Older code that takes the triangle of a covariance factor or builds a causal mask. If your message
  names `scipy.linalg` without the `jax.` in front, the cause is different: an old JAX is being
  imported with SciPy 1.13 or newer.
solutions:
  - cause: The function is taken from `jax.scipy.linalg`.
    fix: Call `jnp.tril` or `jnp.triu` with the same arguments.
exampleFix: |
  import jax.numpy as jnp
  import jax.scipy.linalg

  ones = jnp.ones((2, 2), int)

  # before
  mask = jax.scipy.linalg.tril(ones)

  # after
  mask = jnp.tril(ones)
  assert mask.tolist() == [[1, 0], [1, 1]]
tags: [deprecations, linalg, scipy]
backgroundTag: removed-api

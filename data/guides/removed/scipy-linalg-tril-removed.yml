id: "ede0a7e8572d"
repo: jax-ml/jax
slug: scipy-linalg-tril-removed
writtenBy: model
errorMessage: "module 'jax.scipy.linalg' has no attribute 'tril'"
wordings:
  - "module 'jax.scipy.linalg' has no attribute 'triu'"
errorClass: AttributeError
documentation: >-
  SciPy dropped its copies of `tril` and `triu`, and JAX's mirror of `scipy.linalg` followed. The
  NumPy-style functions of the same names remain.
triggerScenarios: >-
  Older code that takes the triangle of a covariance factor or builds a causal mask. If your message
  names `scipy.linalg` without the `jax.` in front, the cause is different: an old JAX is being
  imported with SciPy 1.13 or newer.
solutions:
  - >-
    Call `jnp.tril` or `jnp.triu` with the same arguments.
  - >-
    If the failure is in `import jax` or `import jax.scipy` and names SciPy's own module, upgrade
    JAX or install `scipy<1.13`.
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

id: "c6604cc14f39"
repo: jax-ml/jax
slug: scipy-linalg-has-no-attribute-tril
writtenBy: model
errorMessage: "module 'scipy.linalg' has no attribute 'tril'"
wordings:
  - "module 'scipy.linalg' has no attribute 'triu'"
errorClass: AttributeError
needs: a mismatched installation
documentation: >-
  An old JAX needs `scipy.linalg.tril` and `triu`, which SciPy 1.13 removed. It copies their
  docstrings while importing `jax.scipy`, so the import fails although your code never calls them.
triggerScenarios: >-
  JAX is pinned to a release from 2023 or earlier and SciPy is unpinned. Importing Optax or Flax is
  enough to reach the line.
solutions:
  - cause: JAX is pinned to an old release, and SciPy is not.
    fix: >-
      Take SciPy back to a release before 1.13, and add that limit to the requirements beside the
      JAX pin. Upgrading `jax` and jaxlib cures it too. Where your own code needs a triangle, use
      `jnp.tril` and `jnp.triu`.
    when: {frames: jax}
    install: [jax<0.4.24, scipy<1.13]
references:
  - https://github.com/jax-ml/jax/issues/20965
  - https://github.com/octo-models/octo/issues/71
  - https://github.com/martinpacesa/BindCraft/issues/132
tags: [installation, scipy]
backgroundTag: version-mismatch

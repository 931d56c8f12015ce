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
  Old JAX releases copied the docstrings of `scipy.linalg.tril` and `triu` while importing
  `jax.scipy`. SciPy 1.13 removed both functions, so the import fails although your code never calls
  them.
triggerScenarios: >-
  JAX is pinned to a release from 2023 or earlier and SciPy is unpinned. Importing Optax or Flax is
  enough to reach the line.
solutions:
  - >-
    Run `pip install "scipy<1.13"` and add that limit to the requirements, next to the JAX pin.
  - >-
    Or upgrade `jax` and `jaxlib`, and use `jnp.tril` and `jnp.triu` wherever your own code needs a
    triangle.
references:
  - https://github.com/jax-ml/jax/issues/20965
  - https://github.com/octo-models/octo/issues/71
  - https://github.com/martinpacesa/BindCraft/issues/132
tags: [installation, scipy]
backgroundTag: version-mismatch

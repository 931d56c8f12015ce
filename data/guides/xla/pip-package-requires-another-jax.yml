id: pip-package-requires-another-jax
repo: jax-ml/jax
slug: pip-package-requires-another-jax
writtenBy: model
errorMessage: "{package} requires jax{requirement}, but you have jax {version}"
wordings:
  - "{package} requires jaxlib{requirement}, but you have jaxlib {version}"
severity: warning
needs: pip and conflicting packages
documentation: >-
  pip did install what you asked for, and now notes that a package already in the environment wants
  another JAX. That package may then fail at import, often with a missing attribute.
triggerScenarios: >-
  A project pins an old JAX, while Flax, Optax, Orbax or Chex are recent, as on Colab.
solutions:
  - cause: >-
      JAX and the libraries built on it were installed in separate steps.
    fix: >-
      Name them in one command so that pip picks versions that agree, or paste the output of `pip
      list` here for a set that is known to work. Restart Python afterwards. If you never import the
      package named, you can ignore the note.
references:
  - https://github.com/carlosferrazza/humanoid-bench/issues/44
  - https://github.com/google/flax/issues/2950
  - https://github.com/YoshitakaMo/localcolabfold/issues/268
tags: [installation]
backgroundTag: version-mismatch

id: "8aeeb2e513fe"
repo: jax-ml/jax
slug: jax-module-has-no-attribute
writtenBy: model
errorMessage: "module 'jax{submodule}' has no attribute '{name}'"
wordings:
  - "module 'jaxlib{submodule}' has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  The installed JAX has nothing by this name in the quoted module. Usually the calling code was
  written for another release, either an older one that still had the name or a newer one that
  introduced it. A last frame in `deprecations.py` does not prove a removal, since misspelt names
  pass through there too.
triggerScenarios: >-
  JAX was upgraded and a library was not, or the reverse. Other causes are a submodule that needs
  its own import, a NumPy feature that `jax.numpy` never had, and a file of yours called `jax.py`.
  If the module is part of `jaxlib`, the two packages or a GPU plugin may be from different
  releases.
solutions:
  - >-
    Search JAX's changelog for the name and switch to the replacement given there. If it is listed
    as added after your `jax.__version__`, upgrade JAX instead.
  - >-
    If the last frame outside JAX belongs to a library, upgrade that library, or install the JAX
    release that was current when it was published.
  - >-
    If the name is a submodule, import it explicitly, as in `import jax.experimental.sparse`.
  - >-
    If even basic names are missing, or JAX fails inside its own files, check that `jax.__file__` is
    in `site-packages`. Then reinstall `jax`, `jaxlib` and any plugin together and restart Python.
exampleFix: |
  import jax.numpy as jnp

  scores = jnp.array([[3, 1], [2, 4]])

  # before
  ranked = jnp.msort(scores)

  # after
  ranked = jnp.sort(scores, axis=0)
  assert ranked.tolist() == [[2, 1], [3, 4]]
references:
  - https://github.com/jax-ml/jax/issues/24478
  - https://github.com/jax-ml/jax/issues/8527
tags: [deprecations, installation]
backgroundTag: removed-api

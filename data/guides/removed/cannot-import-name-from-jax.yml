id: "cec59001eca5"
repo: jax-ml/jax
slug: cannot-import-name-from-jax
writtenBy: model
errorMessage: "cannot import name '{name}' from 'jax{submodule}'"
wordings:
  - "cannot import name '{name}' from 'jax.experimental'"
  - "cannot import name '{name}' from 'jaxlib{submodule}'"
errorClass: ImportError
documentation: >-
  Python found the JAX module, at the path shown in parentheses, but that release of it does not
  export the name. A `from ... import` also discards the explanation that JAX attaches to recently
  removed names.
triggerScenarios: >-
  The import was written for a different JAX release. Names under `jax.experimental` move when they
  become stable, and anything in `jaxlib` or a private `_src` module can change in any release.
solutions:
  - >-
    Import the name from its present location, which the changelog gives. Reading it as an attribute
    of the module may also print the replacement.
  - >-
    If the import statement is in a third-party package, bring that package and JAX to releases of
    about the same date.
  - >-
    If one JAX file fails to import from another, the installation mixes files from two releases.
    Uninstall `jax` and `jaxlib`, install them again and restart the interpreter.
exampleFix: |
  import jax.numpy as jnp

  # before
  from jax.experimental import vectorize

  # after
  from jax.numpy import vectorize

  row_sums = vectorize(jnp.sum, signature="(n)->()")
  assert row_sums(jnp.ones((2, 3))).tolist() == [3.0, 3.0]
references:
  - https://github.com/jamielohoff/graphax/issues/3
tags: [deprecations, installation]
backgroundTag: removed-api

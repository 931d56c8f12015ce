id: "39b1771ffd38"
repo: jax-ml/jax
slug: optimizers-and-stax-moved
writtenBy: model
errorMessage: "cannot import name 'optimizers' from 'jax.experimental'"
wordings:
  - "module 'jax.experimental' has no attribute 'optimizers'"
  - "module 'jax.experimental' has no attribute 'stax'"
  - "cannot import name 'stax' from 'jax.experimental'"
  - "No module named 'jax.experimental.optimizers'"
  - "No module named 'jax.experimental.stax'"
errorClass: ImportError
documentation: >-
  The code imports `optimizers` or `stax` from `jax.experimental`, and JAX 0.3.16 removed those
  paths. Both still ship with JAX, in `jax.example_libraries`.
triggerScenarios: >-
  A tutorial, course notebook or paper's code from 2021 or earlier.
solutions:
  - cause: The import uses the old path.
    fix: >-
      Change the import to `from jax.example_libraries import optimizers` (or `stax`). The calls
      that follow stay the same. For new work, consider Optax for optimizers and Flax or Equinox for
      layers. The example libraries are meant for reading and get no new features, but switching
      means rewriting the training loop.
exampleFix: |
  import jax.numpy as jnp

  # before
  from jax.experimental import optimizers

  # after
  from jax.example_libraries import optimizers

  init, update, get_params = optimizers.sgd(0.5)
  state = update(0, jnp.array(2.0), init(jnp.array(3.0)))
  assert get_params(state) == 2.0
references:
  - https://github.com/jax-ml/jax/issues/12160
tags: [deprecations, nn]
backgroundTag: removed-api

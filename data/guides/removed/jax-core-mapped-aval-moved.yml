id: "cbdb6b95613c"
repo: jax-ml/jax
slug: jax-core-mapped-aval-moved
writtenBy: model
errorMessage: "jax.core.mapped_aval was deprecated in JAX v0.8.2 and removed in JAX v0.10.0. Use jax.extend.core.mapped_aval."
wordings:
  - "module 'jax.core' has no attribute 'mapped_aval'"
  - "module 'jax.core' has no attribute 'unmapped_aval'"
  - "module 'jax.core' has no attribute 'subjaxprs'"
  - "module 'jax.core' has no attribute 'set_current_trace'"
  - "module 'jax.core' has no attribute 'take_current_trace'"
  - "module 'jax.core' has no attribute 'TraceTag'"
  - "module 'jax.core' has no attribute 'AbstractToken'"
errorClass: AttributeError
documentation: >-
  The code uses one of a group of helpers for writing transformations that was deprecated in 0.8.2
  and left `jax.core` in 0.10.0. The group includes `mapped_aval`, `unmapped_aval`, `subjaxprs`,
  `set_current_trace`, `take_current_trace`, `TraceTag` and `AbstractToken`.
triggerScenarios: >-
  A library with its own batching rules, loops or tracers, last released before 2026, runs on JAX
  0.10 or newer.
solutions:
  - cause: The helper is still imported from `jax.core`.
    fix: Change the import to `jax.extend.core`, which exports each of these under the same name.
exampleFix: |
  import jax
  import jax.numpy as jnp

  batch = jax.typeof(jnp.zeros((8, 3)))

  # before
  row = jax.core.mapped_aval(8, 0, batch)

  # after
  from jax.extend.core import mapped_aval

  row = mapped_aval(8, 0, batch)
  assert row.shape == (3,)
references:
  - https://github.com/jax-ml/jax/pull/34310
tags: [deprecations, vmap]
backgroundTag: removed-api

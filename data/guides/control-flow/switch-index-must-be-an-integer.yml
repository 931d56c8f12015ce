id: "444926214c81"
repo: jax-ml/jax
slug: switch-index-must-be-an-integer
writtenBy: model
errorMessage: "Index type must be an integer, got {index} as {index_dtype}"
wordings:
  - "Index type must be an integer, got {index}."
errorClass: TypeError
documentation: >-
  `lax.switch` uses its first argument as a position in the list of branches and accepts only
  integer dtypes. A float that holds a whole number is still refused, as is a boolean.
triggerScenarios: >-
  The index comes from `jnp.floor`, `jnp.round` or `jnp.sign` of a float, which all return floats.
  It was stored in a float array with other features. It is the result of a comparison.
solutions:
  - fix: >-
      Cast with `index.astype(jnp.int32)`. The cast truncates, so round first if the value may be
      slightly below a whole number; an index out of range is clamped to the first or last branch. For
      a boolean choice between two functions, use `lax.cond`.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  phases = [lambda x: 0.5 * x, lambda x: x, lambda x: 0.1 * x]
  phase = jnp.floor(jnp.array(150.0) / 100)

  # before
  rate = lax.switch(phase, phases, 2.0)

  # after
  rate = lax.switch(phase.astype(jnp.int32), phases, 2.0)
  assert rate == 2.0
tags: [control-flow, dtypes]
backgroundTag: unsupported-dtype

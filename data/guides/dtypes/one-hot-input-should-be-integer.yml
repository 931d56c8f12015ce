id: "a05f70193f32"
repo: jax-ml/jax
slug: one-hot-input-should-be-integer
writtenBy: model
errorMessage: "jax.nn.one_hot input should be integer-typed; got dtype={dtype}"
errorClass: DeprecationWarning
severity: warning
documentation: >-
  `jax.nn.one_hot` compares each label with 0, 1, 2 and so on, and the labels that it got are not
  integers. That use is deprecated. A float that is slightly off a whole number matches no class and
  gives a row of zeros.
triggerScenarios: >-
  Labels were loaded from a table of floats, were cast along with the inputs of a batch, or are
  booleans.
solutions:
  - >-
    Cast the labels with `labels.astype(jnp.int32)`. Apply `jnp.round` first if they come from
    arithmetic, because the cast truncates.
  - >-
    If the labels are already one-hot or are probabilities, use them as they are.
exampleFix: |
  import jax
  import jax.numpy as jnp

  labels = jnp.array([2.0, 0.0])

  # before
  jax.nn.one_hot(labels, 3)

  # after
  assert jax.nn.one_hot(labels.astype(jnp.int32), 3).tolist() == [[0, 0, 1], [1, 0, 0]]
tags: [nn, dtypes]
backgroundTag: deprecated-api

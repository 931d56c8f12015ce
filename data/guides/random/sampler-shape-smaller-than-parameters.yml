id: "960230146a09"
repo: jax-ml/jax
slug: sampler-shape-smaller-than-parameters
writtenBy: model
errorMessage: "{name} parameter shapes must be broadcast-compatible with shape argument, and the result of broadcasting the shapes must equal the shape argument, but got result {result} for shape argument {shape}."
errorClass: ValueError
compare: shapes
documentation: >-
  A sampler's `shape` is the shape of the whole output, not the number of draws for each
  distribution. The parameters must fit into it by broadcasting, and here they would enlarge it to
  the "result" in the message. For `jax.random.categorical`, the parameter shape is that of the
  logits without the category axis.
triggerScenarios: >-
  `shape=(1,)` or `shape=()` was used to ask for one sample from each of a batch of distributions. A
  parameter has a trailing axis of size one that `shape` lacks.
solutions:
  - fix: >-
      Write the sample count followed by the batch shape, as in `shape=(n, *logits.shape[:-1])` or
      `shape=(n, *p.shape)`. For one draw from each distribution, omit `shape`; samplers such as
      `jax.random.categorical` and `jax.random.bernoulli` infer it.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)
  logits = jnp.array([[0.0, -jnp.inf, -jnp.inf], [-jnp.inf, -jnp.inf, 0.0]])

  # before
  tokens = jax.random.categorical(key, logits, shape=(1,))

  # after
  tokens = jax.random.categorical(key, logits, shape=(1, *logits.shape[:-1]))
  assert tokens.tolist() == [[0, 2]]
tags: [random]
backgroundTag: shape-mismatch

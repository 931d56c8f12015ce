id: "a38cc35b39d8"
repo: jax-ml/jax
slug: randint-needs-an-integer-dtype
writtenBy: model
errorMessage: "randint only accepts integer dtypes, got {dtype}"
errorClass: TypeError
documentation: >-
  The `dtype` of `jax.random.randint` must be a signed or unsigned integer type. It will not produce
  whole numbers stored as floats, nor booleans.
triggerScenarios: >-
  A model's floating-point dtype was passed on to code that generates dummy tokens or labels.
  `dtype=bool` was used for a random mask.
solutions:
  - fix: >-
      Sample with the default integer dtype and convert the result with `.astype`. Or use
      `jax.random.bernoulli` for booleans, and `jax.random.uniform` with `minval` and `maxval` for
      continuous values.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)

  # before
  labels = jax.random.randint(key, (64,), 0, 2, dtype=jnp.float32)

  # after
  labels = jax.random.randint(key, (64,), 0, 2).astype(jnp.float32)
  assert set(labels.tolist()) == {0.0, 1.0}
tags: [random, dtypes]
backgroundTag: unsupported-dtype

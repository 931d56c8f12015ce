id: "4769604b837e"
repo: jax-ml/jax
slug: bernoulli-probability-must-be-float
writtenBy: model
errorMessage: "bernoulli probability `p` must have a floating dtype, got {dtype}."
errorClass: TypeError
documentation: >-
  `jax.random.bernoulli` compares `p` with uniform numbers drawn in the dtype of `p`, so that has to
  be a float. The integers 0 and 1 are valid probabilities but are not converted.
triggerScenarios: >-
  A dropout rate is configured as `0`, making `1 - rate` an integer. A sample count was passed second,
  where `p` goes. The probabilities are an integer or boolean array.
solutions:
  - cause: The second argument of `jax.random.bernoulli`, the probability, is an integer or a shape.
    fix: >-
      If you meant a shape, name it: `jax.random.bernoulli(key, p, shape=(n,))`. If it is a
      probability of 0 or 1, convert it with `float(p)`, or `p.astype(jnp.float32)` for an array.
exampleFix: |
  import jax

  key = jax.random.key(0)
  dropout_rate = 0

  # before
  keep = jax.random.bernoulli(key, 1 - dropout_rate, (4,))

  # after
  keep = jax.random.bernoulli(key, float(1 - dropout_rate), (4,))
  assert keep.all()
tags: [random, dtypes]
backgroundTag: unsupported-dtype

id: "08faa3c49749"
repo: jax-ml/jax
slug: permutation-of-a-non-integer-scalar
writtenBy: model
errorMessage: "x must be an integer or at least 1-dimensional"
errorClass: TypeError
documentation: >-
  `jax.random.permutation` either shuffles an array along an axis or, given an integer `n`, shuffles
  the numbers below `n`. It received a scalar that is not an integer, which fits neither use.
triggerScenarios: >-
  The count was computed with `/` or by multiplying with a fraction, or written like `1e4`. Under
  `jax.vmap`, a float vector was mapped down to its single elements.
solutions:
  - fix: >-
      Convert the count with `int(n)`, or compute it with `//`. To shuffle each row of a matrix
      separately, pass the whole matrix with `axis=1, independent=True`.
exampleFix: |
  import jax

  key = jax.random.key(0)
  train_size = 0.8 * 5

  # before
  order = jax.random.permutation(key, train_size)

  # after
  order = jax.random.permutation(key, int(train_size))
  assert sorted(order.tolist()) == [0, 1, 2, 3]
tags: [random]
backgroundTag: wrong-argument-type

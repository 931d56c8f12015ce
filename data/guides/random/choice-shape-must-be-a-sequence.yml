id: "08a5934d9e57"
repo: jax-ml/jax
slug: choice-shape-must-be-a-sequence
writtenBy: model
errorMessage: "shape argument of jax.random.choice must be a sequence, got {shape}"
errorClass: TypeError
documentation: >-
  The third argument of `jax.random.choice` is an output shape and has to be a tuple or list.
  NumPy's `size` accepts a bare integer, but this does not.
triggerScenarios: >-
  A count was carried over from `np.random.choice`. The comma is missing from `(n)`. Probabilities
  were passed third, without `p=`.
solutions:
  - cause: The third argument of `jax.random.choice`, the shape, is not a tuple.
    fix: >-
      Write the count as a one-element tuple, `shape=(n,)`, or leave `shape` out to draw a single
      item. If that argument holds weights, pass it as `p=weights`.
exampleFix: |
  import jax

  key = jax.random.key(0)

  # before
  picks = jax.random.choice(key, 10, 4, replace=False)

  # after
  picks = jax.random.choice(key, 10, (4,), replace=False)
  assert len(set(picks.tolist())) == 4
tags: [random]
backgroundTag: wrong-argument-type

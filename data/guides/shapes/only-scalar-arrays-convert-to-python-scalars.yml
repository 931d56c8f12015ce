id: "455decd0858e"
repo: jax-ml/jax
slug: only-scalar-arrays-convert-to-python-scalars
writtenBy: model
errorMessage: "Only scalar arrays can be converted to Python scalars; got arr.ndim={ndim}"
wordings:
  - "Only length-1 arrays can be converted to Python scalars."
errorClass: TypeError
documentation: >-
  `float(x)`, `int(x)` and the functions of Python's `math` module need an array with no axes at
  all. `arr.ndim` is the number of axes yours has. An array of shape `(1,)` is refused too, although
  older releases accepted it.
triggerScenarios: >-
  Logging a loss of shape `(1,)`, or one with an entry per example or per device. `math.exp` or
  `math.sqrt` on an array. A random number drawn with shape `(1,)`.
solutions:
  - >-
    If the array has exactly one element, call `x.item()`, which accepts any number of size-1 axes.
  - >-
    If it has several, reduce them first, as in `float(x.mean())`, or get them all with
    `x.tolist()`.
  - >-
    Replace `math` functions with those of `jax.numpy`, which work on every element.
exampleFix: |
  import jax.numpy as jnp

  prediction = jnp.ones((1, 3)) @ jnp.array([0.5, 1.0, 1.0])  # shape (1,)

  # before
  score = float(prediction)

  # after
  score = prediction.item()
  assert score == 2.5
tags: [numpy]
backgroundTag: wrong-rank

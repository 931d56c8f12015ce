id: "455decd0858e"
repo: jax-ml/jax
slug: only-scalar-arrays-convert-to-python-scalars
writtenBy: model
errorMessage: "Only scalar arrays can be converted to Python scalars; got arr.ndim={ndim}"
wordings:
  - "Only length-1 arrays can be converted to Python scalars."
errorClass: TypeError
symptoms:
  - float() of a one-element vector fails
  - math.exp or math.sqrt on an array fails
  - cannot turn per-example losses into a plain number
documentation: >-
  `float(x)`, `int(x)` and the functions of Python's `math` module need an array with no axes at
  all. `arr.ndim` is the number of axes yours has. An array of shape `(1,)` is refused too, although
  older releases accepted it.
triggerScenarios: >-
  Logging a loss of shape `(1,)`, or one with an entry per example or per device. `math.exp` or
  `math.sqrt` on an array. A random number drawn with shape `(1,)`.
solutions:
  - cause: >-
      `float` or `int` was applied to an array that has axes.
    fix: >-
      For exactly one element, call `x.item()`. For several, such as a loss per example or device,
      reduce first with `float(x.mean())`, or get them all with `x.tolist()`.
    sign: The failing line converts with `float` or `int`.
    when: {source: [float(, int(], unless: {source: math.}}
    example: |
      import jax.numpy as jnp

      prediction = jnp.ones((1, 3)) @ jnp.array([0.5, 1.0, 1.0])  # shape (1,)

      # before
      score = float(prediction)

      # after
      score = prediction.item()
      assert score == 2.5
  - cause: A function of Python's `math` module was applied to an array.
    fix: Use the `jax.numpy` function of the same name, which works on every element.
    sign: The failing line calls `math.exp`, `math.sqrt` or the like.
    when: {source: [math.exp, math.sqrt, math.log, math.sin, math.cos, math.tanh, math.floor]}
    example: |
      import math
      import jax.numpy as jnp

      x = jnp.array([4.0, 9.0])

      # before
      y = math.sqrt(x)

      # after
      y = jnp.sqrt(x)
      assert y.tolist() == [2.0, 3.0]
tags: [numpy]
backgroundTag: wrong-rank

id: float-as-slice-bound
repo: jax-ml/jax
slug: float-as-slice-bound
writtenBy: model
errorMessage: "'float' object cannot be interpreted as an integer"
errorClass: TypeError
shared: true
documentation: >-
  A slice bound, an axis or a count has to be an integer, and a Python float is refused even when it
  is whole.
triggerScenarios: A split point such as `0.8 * len(x)`, or half a width computed with `/`.
solutions:
  - cause: A position or count was computed with `/` or from a fraction.
    fix: >-
      Divide with `//`, or wrap the result in `int(...)`. A literal such as `1e4` is a float too.
    only: {unless: {function: [max, min, amax, amin], frames: jax/_src/numpy/reductions.py}}
    example: |
      import jax.numpy as jnp

      data = jnp.arange(5)

      # before
      train = data[: 0.8 * len(data)]

      # after
      train = data[: int(0.8 * len(data))]
      assert train.tolist() == [0, 1, 2, 3]
  - cause: >-
      `jnp.max` or `jnp.min` was given a bound, and read it as the axis.
    fix: Write `jnp.maximum(x, 0.0)` or `jnp.minimum`, which compare each element with the bound.
    sign: The float reached the `axis` of a maximum or minimum.
    when: {function: [max, min, amax, amin], frames: jax/_src/numpy/reductions.py}
    only: {frames: jax/_src/numpy/reductions.py}
    example: |
      import jax.numpy as jnp

      variance = jnp.array([-0.5, 2.0])

      # before
      clipped = jnp.max(variance, 0.0)

      # after
      clipped = jnp.maximum(variance, 0.0)
      assert clipped.tolist() == [0.0, 2.0]
tags: [indexing]
backgroundTag: invalid-index

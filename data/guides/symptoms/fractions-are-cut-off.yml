id: fractions-are-cut-off
repo: jax-ml/jax
slug: fractions-are-cut-off
writtenBy: model
title: Fractions are cut off and the result holds whole numbers
symptoms:
  - floats are truncated to integers
  - 0.5 becomes 0 when I store it in an array
  - zeros_like or full_like gives an int array
  - result is all zeros and its dtype is int32
  - decimals are lost in at set, pad or piecewise
  - lax.div rounds down
  - interpolated values are rounded
  - weights become 0 after I write them into an int array
  - digits after the decimal point vanish
  - ratio of two counts is 0
  - map_coordinates returns whole numbers on a uint8 image
documentation: >-
  Functions that fill or update an array keep that array's dtype, so a fraction put into an integer array is cut
  off. An array written without decimal points, such as `jnp.array([1, 2])` or `jnp.arange(3)`, is an integer array.
  Ordinary arithmetic such as `x / 2` does promote to float, so the integer type easily goes unnoticed.
diagnostic:
  text: >-
    Run this on your function and its input. If the float input gives the right answer, the result inherits its dtype
    from the input. If both lines show integers, the function creates an integer array of its own.
  setup: |
    import jax.numpy as jnp

    x = jnp.array([1, 2, 3])

    def f(x):
        return x * jnp.full_like(x, 0.5)
  code: |
    for given in x, x.astype(float):
        result = f(given)
        print(given.dtype, "gives", result.dtype, result.ravel()[:4])
solutions:
  - cause: >-
      `jnp.zeros_like`, `ones_like` or `full_like` copies the dtype of an integer array, such as the labels.
    sign: >-
      The float input gives the right answer, and the function calls one of these three.
    fix: >-
      Pass `dtype=float` to the `_like` function. The array is then float32, or float64 in 64-bit mode.
    example: |
      import jax.numpy as jnp

      labels = jnp.array([0, 1, 1])

      # before
      weights = jnp.full_like(labels, 0.5)
      assert weights.tolist() == [0.5, 0.5, 0.5], f"the weights are {weights}"

      # after
      weights = jnp.full_like(labels, 0.5, dtype=float)
      assert weights.tolist() == [0.5, 0.5, 0.5], f"the weights are {weights}"
  - cause: >-
      An array that starts from whole numbers, such as `jnp.array([0, 0])` or `jnp.full(n, 0)`, later receives floats.
    sign: >-
      Both lines show integers, and `.at[].set` gives a warning that scatter inputs have incompatible types.
    fix: >-
      Create the array from floats, as in `jnp.full(n, 0.0)`, or with `dtype=float`. Casting the new values to
      integers would silence the warning and keep the loss. `jnp.insert` and `jnp.pad` cut fractions off in the same
      way, without a warning.
    example: |
      import jax.numpy as jnp

      # before
      state = jnp.array([1, 0])
      state = state.at[1].set(0.75)
      assert state.tolist() == [1.0, 0.75], f"the state is {state}"

      # after
      state = jnp.array([1.0, 0.0])
      state = state.at[1].set(0.75)
      assert state.tolist() == [1.0, 0.75], f"the state is {state}"
  - cause: >-
      `jnp.piecewise` or `map_coordinates` is given integers, and returns the dtype of its input.
    sign: >-
      The float input gives the right answer, and the function creates no array itself.
    fix: >-
      Convert the input with `x.astype(float)` first. For an image, convert back only after the last step.
    example: |
      import jax.numpy as jnp

      x = jnp.arange(4)

      # before
      y = jnp.piecewise(x, [x < 2], [lambda x: x / 2, 1.0])
      assert y.tolist() == [0.0, 0.5, 1.0, 1.0], f"the values are {y}"

      # after
      y = jnp.piecewise(x.astype(float), [x < 2], [lambda x: x / 2, 1.0])
      assert y.tolist() == [0.0, 0.5, 1.0, 1.0], f"the values are {y}"
  - cause: >-
      `jax.lax.div` is used on integers, where it is an integer division.
    sign: >-
      The quotient of two counts is 0, and is right for float inputs.
    fix: >-
      Divide with `/` or `jnp.divide`, which give a float for integer inputs.
    example: |
      import jax
      import jax.numpy as jnp

      correct, seen = jnp.array(3), jnp.array(4)

      # before
      accuracy = jax.lax.div(correct, seen)
      assert accuracy == 0.75, f"the accuracy is {accuracy}, not 0.75"

      # after
      accuracy = correct / seen
      assert accuracy == 0.75, f"the accuracy is {accuracy}, not 0.75"
tags: [dtypes]
backgroundTag: wrong-numbers

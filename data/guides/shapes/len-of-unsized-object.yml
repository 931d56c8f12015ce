id: "9c21215f4920"
repo: jax-ml/jax
slug: len-of-unsized-object
writtenBy: model
errorMessage: "len() of unsized object"
errorClass: TypeError
symptoms:
  - taking the length of a scalar array fails
  - len fails inside vmap over a vector
  - function written for a vector gets one number and cannot count it
documentation: >-
  `len(x)` is the size of the first axis, and this array is a scalar with shape `()`. The traceback
  often shows `IndexError: tuple index out of range` first, from JAX's attempt to read `x.shape[0]`.
triggerScenarios: >-
  One number passed to a function written for a vector. `squeeze()` on a batch of one. A function
  under `jax.vmap` over a vector, which sees each element alone. A pytree with a scalar leaf such as
  a step counter.
solutions:
  - cause: A scalar reached code written for a vector.
    fix: >-
      If one number is a valid input, convert it with `jnp.atleast_1d(x)`. If `squeeze()` removed a
      batch of one, name the axis to squeeze.
    sign: The function is called directly.
    example: |
      import jax.numpy as jnp

      def average(values):
          return values.sum() / len(values)

      reading = jnp.array(3.0)

      # before
      average(reading)

      # after
      assert average(jnp.atleast_1d(reading)) == 3.0
  - cause: >-
      `jax.vmap` passes one element of a vector that the function needs whole.
    fix: Give that argument `None` in `in_axes`.
    sign: The function works without `jax.vmap`.
    example: |
      import jax
      import jax.numpy as jnp

      def share(x, values):
          return x / len(values)

      values = jnp.array([2.0, 4.0])

      # before
      y = jax.vmap(share)(values, values)

      # after
      y = jax.vmap(share, in_axes=(0, None))(values, values)
      assert y.tolist() == [1.0, 2.0]
tags: [numpy]
backgroundTag: wrong-rank

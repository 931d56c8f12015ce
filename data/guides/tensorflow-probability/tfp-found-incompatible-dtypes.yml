id: tfp-found-incompatible-dtypes
repo: tensorflow/probability
slug: tfp-found-incompatible-dtypes
writtenBy: model
errorMessage: "Found incompatible dtypes, {first} and {second}. Seen so far: {seen}"
wordings:
  - "Found incompatible dtypes, {first} and {second}."
errorClass: TypeError
documentation: >-
  The parameters of a TensorFlow Probability distribution must share one dtype. Where `jax.numpy` would promote
  two arrays, the library keeps TensorFlow's rule and refuses.
solutions:
  - cause: One parameter is a NumPy array of `float64`, and another a JAX array of `float32`.
    fix: >-
      Convert each parameter with `jnp.asarray(x, jnp.float32)`. If the model needs double precision, turn on
      `jax_enable_x64` and convert them all to `jnp.float64` instead.
    sign: The message names `float64`.
    when: {text: '*float64', unless: {text: ['*int32', '*int64']}}
    example: |
      import jax.numpy as jnp
      import numpy as np
      from tensorflow_probability.substrates.jax import distributions as tfd

      loc, scale = np.array([1.0, 2.0]), jnp.ones(2)

      # before
      tfd.Normal(loc, scale)

      # after
      dist = tfd.Normal(jnp.asarray(loc, jnp.float32), scale)
      assert dist.mean().tolist() == [1.0, 2.0]
  - cause: A parameter holds integers.
    fix: Cast it with `.astype(jnp.float32)`, or write its literals with a decimal point.
    sign: The message names `int32` or `int64`.
    when: {text: ['*int32', '*int64']}
    example: |
      import jax.numpy as jnp
      from tensorflow_probability.substrates.jax import distributions as tfd

      loc = jnp.arange(3)

      # before
      tfd.Normal(loc, jnp.ones(3))

      # after
      dist = tfd.Normal(loc.astype(jnp.float32), jnp.ones(3))
      assert dist.cdf(1.0)[1] == 0.5
  - cause: A network in half precision supplies one parameter, and another is `float32`.
    fix: Cast the network's output up to `jnp.float32` before you build the distribution.
    sign: The message names `bfloat16` or `float16`.
    when: {text: '*float16', unless: {text: ['*float64', '*int32', '*int64']}}
    example: |
      import jax.numpy as jnp
      from tensorflow_probability.substrates.jax import distributions as tfd

      output = jnp.array([0.5, 1.5], jnp.bfloat16)

      # before
      tfd.Normal(output, jnp.ones(2))

      # after
      dist = tfd.Normal(output.astype(jnp.float32), jnp.ones(2))
      assert dist.mean().tolist() == [0.5, 1.5]
tags: [dtypes]
backgroundTag: dtype-mismatch

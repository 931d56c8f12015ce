id: "67833c12564b"
repo: jax-ml/jax
slug: none-is-not-a-valid-array-value
writtenBy: model
errorMessage: "None is not a valid value for jnp.array"
wordings:
  - "None encountered in jnp.array(); this is currently treated as NaN. In the future this will result in an error."
errorClass: ValueError
symptoms:
  - cannot convert a list with missing entries to an array
  - None is no longer turned into NaN
  - making a random key without a seed fails
documentation: >-
  The value being converted is `None`, or a list with a `None` somewhere inside. Older releases
  turned it into NaN with a warning; newer ones refuse. `jnp.asarray` and `x.at[i].set(None)` give
  the same message.
triggerScenarios: >-
  Missing entries in data read from JSON or a database. An optional argument left at `None`. A
  function without a `return`. A library written for an older JAX.
solutions:
  - cause: >-
      A variable that should hold an array is `None`: an optional argument, or the result of a
      function without `return`.
    fix: >-
      Trace the value back from the last line of your own code and supply it. If it may be absent,
      write `None if x is None else jnp.asarray(x)`. If the line is in a dependency, upgrade that
      package.
    sign: A single value is being converted or assigned.
    example: |
      import jax.numpy as jnp

      # before
      def normalise(values):
          [v / sum(values) for v in values]

      jnp.array(normalise([1.0, 3.0]))

      # after
      def normalise(values):
          return [v / sum(values) for v in values]

      assert jnp.array(normalise([1.0, 3.0])).tolist() == [0.25, 0.75]
  - cause: The data has missing entries.
    fix: Replace each `None` with `jnp.nan`, and use functions like `jnp.nanmean` that skip it.
    sign: The value is a list read from JSON or a database.
    example: |
      import jax.numpy as jnp

      readings = [1.0, None, 3.0]

      # before
      x = jnp.array(readings)

      # after
      x = jnp.array([jnp.nan if r is None else r for r in readings])
      assert jnp.nanmean(x) == 2.0
  - cause: The seed of a PRNG key is `None`.
    fix: >-
      Pass an integer. Unlike NumPy, JAX does not pick a seed for you; use `time.time_ns() % 2**31`
      if each run should differ.
    sign: The traceback goes through `jax.random.key` or `PRNGKey`.
    when: {function: random_seed}
    example: |
      import jax

      seed = None

      # before
      key = jax.random.key(seed)

      # after
      key = jax.random.key(0 if seed is None else seed)
      assert jax.random.key_data(key).tolist() == [0, 0]
tags: [dtypes, numpy]
backgroundTag: wrong-argument-type

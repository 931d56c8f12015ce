id: "fda771e3280c"
repo: jax-ml/jax
slug: key-data-is-a-scalar
writtenBy: model
errorMessage: "JAX encountered invalid PRNG key data: expected key_data.ndim >= 1; got ndim={ndim}"
errorClass: TypeError
documentation: >-
  A raw key is a short vector of `uint32` words, two by default, and JAX received a single number.
  It is either a seed or one half of a key that was taken apart.
triggerScenarios: >-
  `jax.vmap` or `lax.scan` ran over one raw key, giving each call one of its two words. A raw key
  was indexed or unpacked without `jax.random.split`. An integer seed became a scalar array under
  `jax.jit`. A key that is already typed was passed to `jax.random.wrap_key_data`.
solutions:
  - cause: >-
      A seed was passed as a key, or one raw key was taken apart by indexing, unpacking, `jax.vmap` or
      `lax.scan`.
    fix: >-
      If the value is an integer seed, call `jax.random.key(seed)` on it, which works under `jax.jit`
      too. If it came from `jax.random.PRNGKey`, make one key for each use with `jax.random.split(key,
      n)`, and unpack or map over those.
    sign: A sampler or `split` got a scalar, and no line of the traceback calls `vmap`.
    when: {text: got ndim, unless: [{caller: [vmap, filter_vmap]}, {function: wrap_key_data}]}
    example: |
      import jax

      @jax.jit
      def sample(key):
          return jax.random.uniform(key)

      # before
      sample(42)

      # after
      assert sample(jax.random.key(42)) == jax.random.uniform(jax.random.PRNGKey(42))
  - cause: >-
      `jax.vmap` ran over the two words of a single raw key.
    fix: >-
      Map over `jax.random.split(key, n)`, or give the key `in_axes=None` so that all elements draw
      the same numbers. If the mapped values are integer seeds, convert them with
      `jax.vmap(jax.random.key)(seeds)`.
    sign: A line of the traceback calls `vmap`.
    when: {caller: [vmap, filter_vmap], unless: {function: wrap_key_data}}
    example: |
      import jax

      key = jax.random.PRNGKey(0)

      # before
      draws = jax.vmap(jax.random.normal)(key)

      # after
      draws = jax.vmap(jax.random.normal)(jax.random.split(key, 2))
      assert draws.shape == (2,) and draws[0] != draws[1]
  - cause: >-
      `jax.random.wrap_key_data` was applied to something that is not raw key data, such as a key
      that is typed already.
    fix: >-
      Use a typed key as it is. Wrap only `uint32` arrays from `jax.random.key_data`, and call
      `jax.random.key` on a seed.
    sign: The traceback goes through `wrap_key_data`.
    when: {function: wrap_key_data}
    example: |
      import jax

      restored = jax.random.key(3)

      # before
      key = jax.random.wrap_key_data(restored)

      # after
      key = jax.random.wrap_key_data(restored) if restored.dtype == "uint32" else restored
      assert key == jax.random.key(3)
preventionTips:
  - >-
    Keys from `jax.random.key` are scalars that cannot be indexed into halves, so this mistake fails
    where it is made.
tags: [random, vmap]
backgroundTag: prng-key-misuse

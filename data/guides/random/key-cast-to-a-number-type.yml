id: "0c4fd9a604b7"
repo: jax-ml/jax
slug: key-cast-to-a-number-type
writtenBy: model
errorMessage: "Cannot convert_element_type from {from_dtype} to {to_dtype}"
wordings:
  - "Cannot call convert_element_type on dtype {dtype}"
errorClass: ValueError
documentation: >-
  One of the two dtypes is special to JAX and has no cast to the other. `key<fry>` is the dtype of a
  typed PRNG key, whose integers are reached through a function and not through a cast.
triggerScenarios: >-
  `jnp.asarray(key, jnp.uint32)` is applied to a key from `jax.random.key`, in code written for raw
  keys.
solutions:
  - cause: A typed PRNG key is cast to a numeric dtype.
    fix: >-
      Get its integers with `jax.random.key_data(key)`; `jax.random.wrap_key_data` goes the other
      way. If the cast runs over a whole state, skip the key.
    example: |
      import jax
      import jax.numpy as jnp

      key = jax.random.key(42)

      # before
      words = jnp.asarray(key, jnp.uint32)

      # after
      words = jax.random.key_data(key)
      assert words.tolist() == [0, 42]
tags: [random, dtypes]
backgroundTag: prng-key-misuse

id: "2246cb59b583"
repo: jax-ml/jax
slug: seed-passed-as-key
writtenBy: model
errorMessage: "JAX encountered invalid PRNG key data: expected key_data to have ndim, shape, and dtype attributes. Got {key_data}"
errorClass: TypeError
symptoms:
  - random seed
  - PRNGKey
  - passing an integer to jax.random.normal fails
  - calling a random function NumPy style without a key fails
  - key loaded as a Python list is rejected
documentation: >-
  Something that is not an array was used as a PRNG key; the value is at the end of the message.
  Usually it is a seed. A seed is an integer from which a key is made, and samplers do not make that
  conversion for you.
triggerScenarios: >-
  An integer was passed to a sampler, an initialiser or a library's `seed` or `rng` argument that
  expects a key. The key was omitted and a numeric argument moved into first place. A Python list
  was given to `jax.random.wrap_key_data`.
solutions:
  - cause: >-
      A plain number is passed as the key: a seed, or the first argument of a NumPy-style
      call.
    fix: >-
      Make a key with `jax.random.key(seed)` and pass that, first in `jax.random` functions and as
      `key=` in Equinox. For `uniform(0, 1)`, write `jax.random.uniform(key, minval=0, maxval=1)`.
    sign: A single number follows "Got".
    example: |
      import jax

      seed = 42

      # before
      order = jax.random.permutation(seed, 5)

      # after
      order = jax.random.permutation(jax.random.key(seed), 5)
      assert sorted(order.tolist()) == [0, 1, 2, 3, 4]
  - cause: The integers of a saved key are still a Python list.
    fix: >-
      Convert them before wrapping: `jax.random.wrap_key_data(jnp.asarray(words, jnp.uint32))`.
    sign: A list follows "Got".
    when: {text: 'Got ['}
    only: {text: ['Got [', Got (]}
    example: |
      import jax
      import jax.numpy as jnp

      words = [0, 42]

      # before
      key = jax.random.wrap_key_data(words)

      # after
      assert jax.random.wrap_key_data(jnp.asarray(words, jnp.uint32)) == jax.random.key(42)
references:
  - https://github.com/keras-team/keras-core/pull/651
tags: [random]
backgroundTag: prng-key-misuse

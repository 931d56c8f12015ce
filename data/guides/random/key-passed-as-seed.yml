id: "16bc1b2b7968"
repo: jax-ml/jax
slug: key-passed-as-seed
writtenBy: model
errorMessage: "{ctor_name} accepts a scalar seed, but was given a PRNG key."
wordings:
  - "{ctor_name} accepts a scalar seed, but was given a PRNGKeyArray."
errorClass: TypeError
symptoms:
  - making a key out of another key fails
  - called jax.random.key twice on the same value
  - function wants an integer seed and I gave it a key
documentation: >-
  `jax.random.key` or `jax.random.PRNGKey` was given a PRNG key in place of an integer seed. The
  value is a key already and needs no second conversion.
triggerScenarios: >-
  A key was passed to a `seed` parameter of a function that builds its own key. A subkey from
  `jax.random.split` was wrapped again. `jax.random.PRNGKey(key)` was meant to convert a typed key
  to the raw form.
solutions:
  - cause: >-
      A key is given to `jax.random.key` or `jax.random.PRNGKey`, often through a parameter named
      `seed`.
    fix: >-
      Use the key as it is. If a library insists on a seed, pass an integer such as
      `int(jax.random.bits(key))`. To get the raw `uint32` form, call `jax.random.key_data(key)`.
    example: |
      import jax

      key, subkey = jax.random.split(jax.random.key(0))

      # before
      weights = jax.random.normal(jax.random.PRNGKey(subkey), (3,))

      # after
      weights = jax.random.normal(subkey, (3,))
      assert weights.shape == (3,) and weights.std() > 0
references:
  - https://github.com/jax-ml/jax/pull/16028
tags: [random]
backgroundTag: prng-key-misuse

id: "2246cb59b583"
repo: jax-ml/jax
slug: seed-passed-as-key
writtenBy: model
errorMessage: "JAX encountered invalid PRNG key data: expected key_data to have ndim, shape, and dtype attributes. Got {key_data}"
errorClass: TypeError
documentation: >-
  Something that is not an array was used as a random key; the value is at the end of the message.
  Usually it is a seed. A seed is an integer from which a key is made, and samplers do not make that
  conversion for you.
triggerScenarios: >-
  An integer was passed to a sampler, an initialiser or a library's `seed` or `rng` argument that
  expects a key. The key was omitted and a numeric argument moved into first place. A Python list
  was given to `jax.random.wrap_key_data`.
solutions:
  - >-
    Turn the seed into a key with `jax.random.key(seed)` and pass that.
  - >-
    If the value is a list of saved key words, convert it with `jnp.asarray(words, jnp.uint32)`
    before wrapping it.
exampleFix: |
  import jax

  seed = 42

  # before
  order = jax.random.permutation(seed, 5)

  # after
  order = jax.random.permutation(jax.random.key(seed), 5)
  assert sorted(order.tolist()) == [0, 1, 2, 3, 4]
references:
  - https://github.com/keras-team/keras-core/pull/651
tags: [random]
backgroundTag: prng-key-misuse

id: "ac739b91595c"
repo: google-deepmind/dm-haiku
slug: apply-called-without-rng
writtenBy: model
errorMessage: "Apply must be called with an RNG as the second argument, the required signature is: `apply(params, rng, *a, **k)`. The object was of type {type(rng)}: {rng}"
errorClass: ValueError
documentation: >-
  `apply` takes a PRNG key before your own arguments, even for a model that draws no random numbers.
  The object in that position, shown at the end of the message, is not a single key.
solutions:
  - cause: The key was left out, so the input took its place.
    fix: >-
      Call `net.apply(params, key, x)`, with `None` as the key if the model uses no randomness. To drop
      the argument for good, wrap the model in `hk.without_apply_rng`. If the object shown is several
      keys, pass one of them.
    sign: The message says "second argument" and prints your data.
    when: {text: as the second argument}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      key, x = jax.random.key(0), jnp.ones((2, 3))
      params = net.init(key, x)

      # before
      net.apply(params, x)

      # after
      assert net.apply(params, None, x).tolist() == [[3.0], [3.0]]
  - cause: The model has state, and its `apply` got no key after the state.
    fix: >-
      Write `out, state = net.apply(params, state, key, x)`. The key may be `None` when nothing is
      random, and must otherwise be one key, not the whole result of `jax.random.split`.
    sign: The message says "third argument".
    when: {text: as the third argument}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      def count(x):
          total = hk.get_state("total", [], init=jnp.zeros) + x.sum()
          hk.set_state("total", total)
          return total

      net = hk.transform_with_state(count)
      key, x = jax.random.key(0), jnp.ones((2, 3))
      params, state = net.init(key, x)

      # before
      net.apply(params, state, x)

      # after
      out, state = net.apply(params, state, None, x)
      assert out == 6.0
references:
  - https://github.com/google-deepmind/dm-haiku/issues/583
tags: [transforms, random]
backgroundTag: missing-random-key

id: "176261a6088f"
repo: google-deepmind/dm-haiku
slug: function-used-outside-transform
writtenBy: model
errorMessage: "`hk.{public_symbol_name}` must be used as part of an `hk.transform`"
wordings:
  - "`module.params_dict()` must be used as part of an `hk.transform`."
  - "`module.state_dict()` must be used as part of an `hk.transform`."
errorClass: ValueError
documentation: >-
  The named function reads the keys, parameters or state of a running `init` or `apply`. It was called
  when neither was running.
solutions:
  - cause: >-
      `hk.get_parameter`, `hk.get_state` or a similar call runs in a function that was not transformed.
    fix: >-
      Wrap the function with `hk.transform`, or `hk.transform_with_state` if it has state, and call only
      the resulting `init` and `apply`. Outside them, read a parameter from the dict that `init`
      returned.
    sign: >-
      The message names a function that deals with parameters or state.
    when: {text: [hk.get_parameter, hk.get_state, hk.set_state]}
    example: |
      import haiku as hk

      def scale(x):
          return x * hk.get_parameter("w", [], init=hk.initializers.Constant(2.0))

      # before
      scale(3.0)

      # after
      net = hk.transform(scale)
      assert net.apply(net.init(None, 3.0), None, 3.0) == 6.0
  - cause: >-
      A key is drawn with `hk.next_rng_key()` outside the transformed function, directly or by a Haiku
      initializer.
    fix: >-
      In a training loop, make `keys = hk.PRNGSequence(0)` once and take `next(keys)`. For a standalone
      random array use `jax.nn.initializers`, which take a key. If the call belongs to the model, run
      the model through `init` and `apply`.
    sign: The message names `hk.next_rng_key`.
    when: {text: [hk.next_rng_key, hk.next_rng_keys, hk.maybe_next_rng_key]}
    example: |
      import haiku as hk
      import jax

      # before
      first, second = (jax.random.normal(hk.next_rng_key()) for _ in range(2))

      # after
      keys = hk.PRNGSequence(0)
      first, second = (jax.random.normal(next(keys)) for _ in range(2))
      assert first != second
  - cause: >-
      `hk.vmap` is used on a pure function, outside any transform.
    fix: >-
      Use `jax.vmap` there and drop `split_rng`. To batch a model, write `jax.vmap(net.apply,
      in_axes=(None, None, 0))`.
    sign: The message names `hk.vmap`.
    when: {text: hk.vmap}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      key, x = jax.random.key(0), jnp.ones((2, 3))
      params = net.init(key, x[0])

      # before
      hk.vmap(net.apply, in_axes=(None, None, 0), split_rng=False)(params, None, x)

      # after
      y = jax.vmap(net.apply, in_axes=(None, None, 0))(params, None, x)
      assert y.tolist() == [[3.0], [3.0]]
tags: [modules]
backgroundTag: haiku-transform

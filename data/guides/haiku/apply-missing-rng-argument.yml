id: apply-missing-rng-argument
repo: google-deepmind/dm-haiku
slug: apply-missing-rng-argument
writtenBy: model
errorMessage: "apply_fn() missing 1 required positional argument: 'rng'"
wordings:
  - "transform_with_state.<locals>.apply_fn() missing 1 required positional argument: 'rng'"
errorClass: TypeError
symptoms:
  - Haiku forward pass wants a key although the model is deterministic
  - calling Haiku apply with only params and named inputs fails
  - forgot to pass None as the key to Haiku apply
documentation: >-
  `apply_fn` is the function behind Haiku's `apply`. Its key argument is required even when the model is
  deterministic, and passing your inputs by name does not skip it.
solutions:
  - cause: >-
      `apply` was called with no key.
    fix: >-
      Add one after the parameters (and the state, if any), or `None` for a model without randomness:
      `net.apply(params, None, x=x)`.
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      key, x = jax.random.key(0), jnp.ones((2, 3))
      params = net.init(key, x)

      # before
      net.apply(params, x=x)

      # after
      assert net.apply(params, None, x=x).tolist() == [[3.0], [3.0]]
tags: [transforms, random]
backgroundTag: haiku-transform

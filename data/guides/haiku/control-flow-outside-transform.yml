id: "c486ea278dbd"
repo: google-deepmind/dm-haiku
slug: control-flow-outside-transform
writtenBy: model
errorMessage: "hk.cond() should not be used outside of hk.transform(). Use jax.cond() instead."
wordings:
  - "hk.eval_shape() should not be used outside of hk.transform(). Use jax.eval_shape() instead."
  - "hk.fori_loop() should not be used outside of hk.transform(). Use jax.lax.fori_loop() instead."
  - "hk.switch() should not be used outside of hk.transform(). Use jax.switch() instead."
errorClass: ValueError
documentation: >-
  Haiku's versions of `cond`, `switch`, `fori_loop` and `eval_shape` exist to carry parameters,
  state and PRNG keys through the JAX function of the same name. They need a running `init` or
  `apply` to take those from.
solutions:
  - cause: >-
      The call is in a training loop or other code around the transformed function.
    fix: >-
      Use JAX's own: `jax.lax.cond`, `jax.lax.switch`, `jax.lax.fori_loop` or `jax.eval_shape`. The
      `apply` that `hk.transform` returns is pure, and may be called inside them.
    example: |
      import haiku as hk
      import jax

      # before
      rate = hk.cond(True, lambda r: r / 2, lambda r: r, 1.0)

      # after
      rate = jax.lax.cond(True, lambda r: r / 2, lambda r: r, 1.0)
      assert rate == 0.5
tags: [transforms]
backgroundTag: haiku-transform

id: "b27fe9f4632e"
repo: google-deepmind/dm-haiku
slug: vmap-requires-split-rng
writtenBy: model
errorMessage: "Haiku now requires the split_rng argument to be passed to hk.vmap. If you have code using the old API which you cannot change, you can opt-out of this requirement by using `hk.vmap.require_split_rng = False`."
errorClass: TypeError
documentation: >-
  `hk.vmap` has to know whether the mapped examples share their PRNG keys or each get their own. The
  argument has no default, so code written before it existed fails.
solutions:
  - cause: >-
      `hk.vmap` is called without `split_rng`.
    fix: >-
      Add `split_rng=False` to keep the old behaviour, in which all examples see the same keys. For
      independent dropout or noise, pass `split_rng=not hk.running_init()`. If the call is in a package
      that you cannot edit, set `hk.vmap.require_split_rng = False` first.
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      hk.transform(lambda x: hk.vmap(hk.Linear(1))(x)).init(key, x)

      # after
      net = hk.transform(lambda x: hk.vmap(hk.Linear(1, w_init=jnp.ones), split_rng=False)(x))
      params = net.init(key, x)
      assert net.apply(params, None, x).tolist() == [[3.0], [3.0]]
tags: [transforms]
backgroundTag: haiku-transform

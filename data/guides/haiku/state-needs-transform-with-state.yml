id: "f7dc40c60ad6"
repo: google-deepmind/dm-haiku
slug: state-needs-transform-with-state
writtenBy: model
errorMessage: "If your transformed function uses `hk.{{get,set}}_state` then use `hk.transform_with_state`."
symptoms:
  - adding BatchNorm to a Haiku model breaks init
  - Haiku network with moving averages fails under a plain transform
  - stateful Haiku layer cannot be initialized
documentation: >-
  Something in the function keeps state, and plain `hk.transform` has no way to return it. You need not
  have called `hk.get_state` yourself: `hk.BatchNorm` does, and so do the ResNets in `hk.nets`,
  `hk.SpectralNorm` and moving averages.
solutions:
  - cause: A model with batch normalisation or other state was wrapped in `hk.transform`.
    fix: >-
      Switch to `hk.transform_with_state`. Then `params, state = net.init(key, x)` and `out, state =
      net.apply(params, state, key, x)`. Carry the new state into the next step; under `jax.grad`,
      return it with `has_aux=True`.
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      def forward(x, is_training):
          return hk.BatchNorm(True, True, decay_rate=0.9)(x, is_training)

      key, x = jax.random.key(0), jnp.array([[1.0], [3.0]])

      # before
      params = hk.transform(forward).init(key, x, True)

      # after
      net = hk.transform_with_state(forward)
      params, state = net.init(key, x, True)
      y, state = net.apply(params, state, None, x, True)
      assert jnp.allclose(y, jnp.array([[-1.0], [1.0]]), atol=1e-3)
tags: [transforms]
backgroundTag: haiku-transform

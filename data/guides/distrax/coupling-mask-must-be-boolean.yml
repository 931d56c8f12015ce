id: "798354a50ba9"
repo: google-deepmind/distrax
slug: coupling-mask-must-be-boolean
writtenBy: model
errorMessage: "`mask` must have values of type `bool`; got values of type `{mask.dtype}`."
errorClass: ValueError
documentation: >-
  `MaskedCoupling` takes a boolean mask and does not convert zeros and ones. Entries marked `True` pass
  through unchanged and are what the conditioner sees.
solutions:
  - cause: The mask comes from arithmetic, such as `jnp.arange(n) % 2`.
    fix: >-
      Add `.astype(bool)`. Flip it between layers with `~mask`, because `1 - mask` yields integers again.
    example: |
      import distrax
      import jax.numpy as jnp

      mask = jnp.arange(4) % 2

      def coupling(mask):
          return distrax.MaskedCoupling(mask, lambda x: x.sum(), distrax.ScalarAffine)

      # before
      layer = coupling(mask)

      # after
      layer = coupling(mask.astype(bool))
      assert layer.forward(jnp.ones(4)).tolist() == [3.0, 1.0, 3.0, 1.0]
tags: [bijectors]

id: "4e7629d00d9a"
repo: google/flax
slug: dropout-has-no-rngs
writtenBy: model
errorMessage: "`deterministic` is False, but no `rngs` argument was provided to Dropout\n          as either a __call__ argument or class attribute."
errorClass: ValueError
symptoms:
  - NNX dropout fails in the forward pass
  - nnx.Dropout built with only a rate crashes when called
  - NNX model without a dropout key fails in training mode
documentation: >-
  `nnx.Dropout` can be built without keys, but it starts in training mode and needs one as soon as it is
  called.
solutions:
  - cause: >-
      The dropout layer got no `rngs`.
    fix: >-
      Build it as `nnx.Dropout(0.1, rngs=rngs)`, or pass `rngs=` in each call. For inference, call
      `model.eval()`.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.ones(16)

      # before
      nnx.Dropout(0.5)(x)

      # after
      assert set(nnx.Dropout(0.5, rngs=nnx.Rngs(0))(x).tolist()) == {0.0, 2.0}
tags: [nnx, layers, random]
backgroundTag: missing-random-key

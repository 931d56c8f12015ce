id: layer-missing-rngs-argument
repo: google/flax
slug: layer-missing-rngs-argument
writtenBy: model
errorMessage: "{layer}.__init__() missing 1 required keyword-only argument: 'rngs'"
wordings:
  - "__init__() missing 1 required keyword-only argument: 'rngs'"
errorClass: TypeError
symptoms:
  - cannot create nnx.Linear from its sizes alone
  - building an NNX layer without random keys fails
  - constructing an NNX norm layer as in PyTorch fails
documentation: >-
  An NNX layer creates its weights in its constructor, so it needs a source of PRNG keys right
  there. Normalisation layers take the argument too.
solutions:
  - cause: >-
      The layer is built without `rngs=`.
    fix: >-
      Create `rngs = nnx.Rngs(0)` once, and pass `rngs=rngs` to your model and on to every layer in it.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      # before
      layer = nnx.Linear(3, 1)

      # after
      layer = nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      assert layer(jnp.ones(3)).tolist() == [3.0]
tags: [nnx, random]
backgroundTag: missing-random-key

id: pooling-window-is-an-integer
repo: google/flax
slug: pooling-window-is-an-integer
writtenBy: model
errorMessage: "object of type 'int' has no len()"
errorClass: TypeError
shared: true
documentation: >-
  Flax's pooling functions take the window and the strides as tuples, with one entry for each spatial axis.
solutions:
  - cause: >-
      An integer is passed where a tuple is expected, as in `nn.max_pool(x, 2)`.
    fix: >-
      Write `nn.max_pool(x, (2, 2), strides=(2, 2))`. Give the strides too: they default to 1, not to the
      window as in PyTorch. If the traceback ends elsewhere, look there for a shape given as a number.
    example: |
      import jax.numpy as jnp
      from flax import linen as nn

      x = jnp.arange(4.0).reshape(1, 2, 2, 1)

      # before
      nn.max_pool(x, 2)

      # after
      assert nn.max_pool(x, (2, 2), strides=(2, 2)).ravel().tolist() == [3.0]
tags: [layers]
backgroundTag: wrong-argument-type

id: "1caf6f965b96"
repo: patrick-kidger/equinox
slug: conv-input-rank
writtenBy: model
errorMessage: "Input to `Conv` needs to have rank {unbatched_rank},"
errorClass: ValueError
symptoms:
  - Equinox convolution fails on a batch of images
  - eqx Conv2d rejects 4D input
  - grayscale image without a channel axis fails in an Equinox CNN
documentation: >-
  Equinox layers work on one example. `Conv2d` takes `(channels, height, width)` and `Conv1d` takes `(channels,
  length)`: no batch axis, and channels first.
triggerScenarios: Passing a whole batch as in PyTorch, or a grey image that has no channel axis.
solutions:
  - cause: The input has a batch axis, or lacks the channel axis.
    fix: >-
      Compare the shape in the message with the rank. One axis too many: call `jax.vmap(model)(batch)`.
      One too few: add channels with `x[None]`, or `batch[:, None]` before `vmap`.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      conv = eqx.nn.Conv2d(1, 1, 3, use_bias=False, key=jax.random.key(0))
      images = jnp.ones((4, 1, 3, 3))

      # before
      conv(images)

      # after
      out = jax.vmap(conv)(images)
      assert out.shape == (4, 1, 1, 1) and jnp.allclose(out, conv.weight.sum(), atol=1e-6)
tags: [layers]
backgroundTag: wrong-rank

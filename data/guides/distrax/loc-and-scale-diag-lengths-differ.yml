id: "60864fc2ff43"
repo: google-deepmind/distrax
slug: loc-and-scale-diag-lengths-differ
writtenBy: model
errorMessage: "The last dimension of arguments `loc` and `scale_diag` must coincide, but {loc.shape[-1]}\
  \ != {scale_diag.shape[-1]}."
errorClass: ValueError
documentation: >-
  The batch axes of `loc` and `scale_diag` broadcast, but their last axes must have exactly the same length.
  Even a length of 1 is refused there.
solutions:
  - cause: A shared scale has the shape `(1,)` or `(batch, 1)`.
    fix: >-
      Expand it with `jnp.broadcast_to(scale, loc.shape)`. If neither length in the message is 1, correct
      the width of the layer or parameter that produces the scale.
    example: |
      import distrax
      import jax.numpy as jnp

      loc = jnp.zeros((4, 3))
      scale = jnp.array([2.0])

      # before
      dist = distrax.MultivariateNormalDiag(loc, scale)

      # after
      dist = distrax.MultivariateNormalDiag(loc, jnp.broadcast_to(scale, loc.shape))
      assert dist.variance().tolist() == [[4.0, 4.0, 4.0]] * 4
tags: [distributions]

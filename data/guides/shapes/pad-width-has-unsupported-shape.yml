id: "8f18c336b5ee"
repo: jax-ml/jax
slug: pad-width-has-unsupported-shape
writtenBy: model
errorMessage: "jnp.pad: {name} with nd={nd} has unsupported shape {shape}. Valid shapes are ({nd}, 2), (1, 2), (2,), (1,), or ()."
wordings:
  - "pad_width given unexpected structure: {value}. See docstring for valid pad_width formats."
errorClass: ValueError
documentation: >-
  `jnp.pad` wants one `(before, after)` pair for every axis, or a single pair or number for all of
  them. `nd` is the rank of the array, and the shape after it is that of the argument you gave.
triggerScenarios: >-
  Pairs were listed for the spatial axes only, or the array gained or lost a batch axis. PyTorch's
  flat form, `(left, right, top, bottom)`, fails too.
solutions:
  - >-
    List a pair for each axis, first axis first, with `(0, 0)` for those left alone.
  - >-
    For any rank, build the list: `[(0, 0)] * (x.ndim - 1) + [(before, after)]` pads only the last
    axis.
exampleFix: |
  import jax.numpy as jnp

  images = jnp.ones((8, 4, 4))

  # before
  jnp.pad(images, [(1, 1), (1, 1)])

  # after
  assert jnp.pad(images, [(0, 0), (1, 1), (1, 1)]).shape == (8, 6, 6)
references:
  - https://github.com/jax-ml/jax/pull/6728
tags: [numpy]
backgroundTag: wrong-rank

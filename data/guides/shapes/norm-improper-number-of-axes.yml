id: "e8f5737c96c9"
repo: jax-ml/jax
slug: norm-improper-number-of-axes
writtenBy: model
errorMessage: "Improper number of axes for norm: axis={axis}. Pass one axis to compute a vector-norm, or two axes to compute a matrix-norm."
wordings:
  - "Invalid axis values ({axis}) for jnp.linalg.norm."
errorClass: ValueError
documentation: >-
  `jnp.linalg.norm` computes a vector norm over one axis or a matrix norm over two. With `ord` set
  and no `axis`, it uses all the axes of the input, which are the ones listed in the message.
triggerScenarios: >-
  `ord=2` or `ord=1` is applied to a convolution kernel, a batch of images or a scalar. `axis` is a
  tuple of three or more.
solutions:
  - >-
    For a norm over all elements, use `jnp.linalg.vector_norm(x, ord=...)`. Its `axis` may also be a
    tuple of any length.
  - >-
    For one matrix norm for each item of a batch, pass `axis=(-2, -1)`. There `ord=2` means the
    largest singular value.
exampleFix: |
  import jax.numpy as jnp

  kernel = jnp.ones((2, 2, 4))

  # before
  jnp.linalg.norm(kernel, ord=2)

  # after
  assert jnp.linalg.vector_norm(kernel, ord=2) == 4.0
tags: [linalg]
backgroundTag: invalid-axis

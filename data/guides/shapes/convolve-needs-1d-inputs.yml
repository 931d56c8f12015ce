id: "fe1c50eb26b3"
repo: jax-ml/jax
slug: convolve-needs-1d-inputs
writtenBy: model
errorMessage: "{op}() only support 1-dimensional inputs."
errorClass: ValueError
documentation: >-
  `jnp.convolve` and `jnp.correlate` slide one vector along another. They have no `axis` argument
  and no batching, so both inputs must have exactly one axis; a column of shape `(n, 1)` has two.
triggerScenarios: >-
  A batch of signals or an image is passed. A filter kept an extra axis of size 1.
solutions:
  - >-
    To filter each row of a batch, map the call over the rows with `jax.vmap`.
  - >-
    For a convolution across several axes at once, as on an image, use `jax.scipy.signal.convolve`
    with a kernel of the same rank.
  - >-
    If the extra axes have size 1, drop them with `jnp.ravel`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  signals = jnp.array([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
  window = jnp.array([0.5, 0.5])

  # before
  jnp.convolve(signals, window, mode="valid")

  # after
  smooth = jax.vmap(lambda row: jnp.convolve(row, window, mode="valid"))(signals)
  assert smooth.tolist() == [[1.5, 2.5], [4.5, 5.5]]
tags: [numpy]
backgroundTag: wrong-rank

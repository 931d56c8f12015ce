id: "84f63f4d17a6"
repo: jax-ml/jax
slug: mapped-argument-rank-too-low
writtenBy: model
errorMessage: "{name} was requested to map its argument along axis {axis}, which implies that its rank should be at least {min_rank}, but is only {rank} (its shape is {shape})"
wordings:
  - "{name} got arg {index} of rank {rank} but axis to be mapped {axis}. The tree of ranks is:\n{ranks}"
  - "{name} got arg {index} of rank {rank} but axis to be mapped {axis}"
errorClass: ValueError
documentation: >-
  One of the values being mapped lacks the axis that it should be split along. A shape of `()` means
  a scalar, which may be a Python number, a flag, a single typed random key or a counter deep in a
  state object. The message does not say which argument it was.
triggerScenarios: >-
  A scalar setting passed beside the batch with the default `in_axes=0`. A scalar passed by keyword,
  since keywords are always mapped. One example given to a function that expects a batch. A nested
  map whose inner `in_axes` still counts the axis that the outer one removed.
commonSituations: >-
  With `jax.pmap`, a train state that was created or restored without a leading device axis, whose
  step counter is a scalar.
solutions:
  - >-
    Mark scalar and shared arguments with `None` in `in_axes`, and pass them by position.
  - >-
    Bind options such as `train=True` with `functools.partial` before mapping the function.
  - >-
    If each example or device needs its own copy, add the axis: `jax.random.split` for a key,
    `jnp.broadcast_to` for other leaves, and `x[None]` for a batch of one.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def soften(logits, temperature):
      return logits / temperature

  batch = jnp.array([[2.0, 4.0], [6.0, 8.0]])

  # before
  jax.vmap(soften)(batch, 2.0)

  # after
  result = jax.vmap(soften, in_axes=(0, None))(batch, 2.0)
  assert result.tolist() == [[1.0, 2.0], [3.0, 4.0]]
preventionTips:
  - >-
    `jax.tree.map(jnp.shape, args)` shows which leaf has the shape in the message.
references:
  - https://github.com/mlcommons/algorithmic-efficiency/issues/813
  - https://github.com/jax-ml/jax/issues/1991
tags: [vmap, pmap]
backgroundTag: wrong-rank

id: "dd993a40bc19"
repo: jax-ml/jax
slug: inconsistent-sizes-for-mapped-axes
writtenBy: model
errorMessage: "{name} got inconsistent sizes for array axes to be mapped:\n{sizes}"
wordings:
  - "got inconsistent map dimension sizes: {sizes}"
errorClass: ValueError
common: 2
documentation: >-
  `jax.vmap` steps through all mapped arrays together, so they must be equally long on the mapped
  axis. By default it maps axis 0 of every array in every argument, including each leaf of a
  parameter tree. The lines after the message give each size that was found, with an argument that
  has it.
triggerScenarios: >-
  Weights or another shared argument mapped along with the batch. A batch that lies on a different
  axis in one array. A shared array passed by keyword, which is always mapped on axis 0. One random
  key for the whole batch, which shows up as `uint32[2]`.
commonSituations: >-
  Batching a model's apply function or per-example gradients. A last batch that is shorter than the
  array of keys made for it.
solutions:
  - >-
    Give `in_axes` one entry per positional argument: `None` for those that all examples share, and
    the number of the batch axis for the rest.
  - >-
    Bind shared keyword arguments with `functools.partial` before mapping, because `in_axes` does
    not apply to keywords.
  - >-
    Make one key per example with `jax.random.split(key, len(batch))`.
  - >-
    If you want every combination of two arrays of different lengths, nest two maps, with
    `in_axes=(None, 0)` inside and `(0, None)` outside. The result holds one entry per pair.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def predict(weights, example):
      return jnp.dot(weights, example)

  weights = jnp.array([1.0, 10.0])
  batch = jnp.array([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])

  # before
  jax.vmap(predict)(weights, batch)

  # after
  scores = jax.vmap(predict, in_axes=(None, 0))(weights, batch)
  assert scores.tolist() == [21.0, 43.0, 65.0]
references:
  - https://github.com/jax-ml/jax/issues/24406
  - https://github.com/jax-ml/jax/issues/705
tags: [vmap, pmap]
backgroundTag: mapped-axis-mismatch

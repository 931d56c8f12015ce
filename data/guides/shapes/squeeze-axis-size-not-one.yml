id: "7bf3dfcfe23d"
repo: jax-ml/jax
slug: squeeze-axis-size-not-one
writtenBy: model
errorMessage: "cannot select an axis to squeeze out which has size not equal to one, got shape={shape} and dimensions={dimensions}"
errorClass: ValueError
documentation: >-
  `squeeze` can only remove an axis that holds a single entry. `dimensions` lists the axes you asked
  to remove; look them up in `shape`. PyTorch leaves a longer axis alone, whereas JAX refuses.
triggerScenarios: >-
  Code that assumed a batch of one or a single output, now given several. Squeezing the same array
  twice. The wrong axis number.
solutions:
  - >-
    If the axis is only sometimes of size 1, test `x.shape[axis] == 1` before squeezing. Shapes are
    known under `jax.jit`, so this is allowed there.
  - >-
    If you want one entry of a longer axis, index it, as in `x[..., 0]`; to combine the entries,
    reduce over it.
  - >-
    If a model should produce one value per example, set its last layer's width to 1.
exampleFix: |
  import jax.numpy as jnp

  labels = jnp.array([2, 0, 1])  # some loaders give (3, 1)

  # before
  labels = labels.squeeze(-1)

  # after
  def flat(labels):
      return labels.squeeze(-1) if labels.ndim > 1 and labels.shape[-1] == 1 else labels

  assert flat(labels).tolist() == flat(labels[:, None]).tolist() == [2, 0, 1]
tags: [numpy]
backgroundTag: shape-mismatch

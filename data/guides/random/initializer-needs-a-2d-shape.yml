id: "1e38d34106af"
repo: jax-ml/jax
slug: initializer-needs-a-2d-shape
writtenBy: model
errorMessage: "Can't compute input and output sizes of a {shape}-dimensional weights tensor with default in_axis. Must be at least 2D or specify in_axis explicitly."
errorClass: ValueError
documentation: >-
  The Glorot, He and LeCun initialisers scale their values by a weight's input and output sizes,
  read from its last two axes. A vector or a scalar does not have two axes.
triggerScenarios: >-
  A kernel initialiser is used for a bias or a scale, or is applied to every leaf of a model's
  parameters.
solutions:
  - fix: >-
      Initialise vectors with something that needs no such sizes, like `jax.nn.initializers.zeros` or
      `jax.nn.initializers.normal`. If the vector really is the weight of a layer with one output,
      create it with shape `(n, 1)` and squeeze it.
exampleFix: |
  import jax

  key = jax.random.key(0)

  # before
  bias = jax.nn.initializers.lecun_normal()(key, (3,))

  # after
  bias = jax.nn.initializers.zeros(key, (3,))
  assert bias.tolist() == [0.0, 0.0, 0.0]
tags: [nn, random]
backgroundTag: wrong-rank

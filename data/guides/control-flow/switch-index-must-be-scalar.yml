id: "fcfe7e32ea91"
repo: jax-ml/jax
slug: switch-index-must-be-scalar
writtenBy: model
errorMessage: "Branch index must be scalar, got {index} of shape {shape}."
errorClass: TypeError
documentation: >-
  `lax.switch` runs exactly one of its branches, chosen by a single integer. The index you passed
  has at least one axis, and an array of length one is no exception.
triggerScenarios: >-
  A batch of action or category numbers was passed at once. The index was sampled with shape `(1,)`,
  or taken from `jnp.nonzero`. A one-hot vector was passed in place of a position.
solutions:
  - cause: The index of `lax.switch` has axes.
    fix: >-
      For one index per example, map the switch with `jax.vmap`, which computes every branch for each;
      `lax.map` runs only the chosen one, but sequentially. For shape `(1,)`, pass `index.squeeze()`,
      and for a one-hot vector its `jnp.argmax`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import lax

  moves = [lambda x: x - 1, lambda x: x, lambda x: x + 1]
  actions = jnp.array([2, 0])
  positions = jnp.array([10, 20])

  # before
  lax.switch(actions, moves, positions)

  # after
  moved = jax.vmap(lambda a, x: lax.switch(a, moves, x))(actions, positions)
  assert moved.tolist() == [11, 19]
tags: [control-flow, vmap]
backgroundTag: wrong-rank

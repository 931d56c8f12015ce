id: "83ff4d608f77"
repo: jax-ml/jax
slug: all-in-axes-are-none
writtenBy: model
errorMessage: "{name} must have at least one non-None value in in_axes or axis_size must be specified"
wordings:
  - "{name} must have at least one non-None value in in_axes"
errorClass: ValueError
documentation: >-
  `jax.vmap` learns the batch size from the arrays that it maps. No array is mapped in this call, so
  it cannot know how many results to produce.
triggerScenarios: >-
  `in_axes` that is `None` throughout, often because it is computed from inputs of which none is
  batched. A mapped argument that is `None` or an empty container while the others are shared.
solutions:
  - >-
    Give the batch axis of at least one array in `in_axes`.
  - >-
    To repeat a computation on shared inputs, pass `axis_size=n`. The results are identical unless
    the function uses `jax.lax.axis_index`; for random draws, map over split keys.
  - >-
    In generic code, call the function directly when nothing is batched.
exampleFix: |
  import jax
  import jax.numpy as jnp

  rows = jnp.array([[1.0, 2.0], [3.0, 4.0]])
  weights = jnp.array([1.0, 1.0])

  # before
  jax.vmap(jnp.dot, in_axes=(None, None))(rows, weights)

  # after
  assert jax.vmap(jnp.dot, in_axes=(0, None))(rows, weights).tolist() == [3.0, 7.0]
tags: [vmap]
backgroundTag: mapped-axis-mismatch

id: "a873cb31d3c6"
repo: jax-ml/jax
slug: zero-dimensional-arrays-cannot-be-concatenated
writtenBy: model
errorMessage: "Zero-dimensional arrays cannot be concatenated."
errorClass: ValueError
documentation: >-
  A scalar has no axis to be joined along. The first argument of `jnp.concatenate` is read as a
  sequence of arrays, so a single vector passed there also counts as a sequence of scalars.
triggerScenarios: >-
  Collecting per-step losses in a list and concatenating them. Writing `jnp.concatenate(a, b)`
  without brackets around the arrays.
solutions:
  - >-
    Use `jnp.stack(values)`, which makes a new axis for the scalars.
  - >-
    For a mix of scalars and vectors, use `jnp.hstack`, or wrap each item in `jnp.atleast_1d`.
  - >-
    Pass the arrays as one list: `jnp.concatenate([a, b])`.
exampleFix: |
  import jax.numpy as jnp

  losses = [jnp.mean(jnp.full(4, value)) for value in (3.0, 2.0, 1.0)]

  # before
  history = jnp.concatenate(losses)

  # after
  history = jnp.stack(losses)
  assert history.tolist() == [3.0, 2.0, 1.0]
tags: [numpy]
backgroundTag: wrong-rank

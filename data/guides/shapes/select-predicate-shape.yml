id: "f6af048616e8"
repo: jax-ml/jax
slug: select-predicate-shape
writtenBy: model
errorMessage: "select `which` must be scalar or have the same shape as cases, got `which` shape {which} but case shape {case}."
wordings:
  - "select pred must be scalar or have the same shape as on_true and on_false, got pred shape {pred} for on_true and on_false of shape {shape}."
errorClass: TypeError
compare: shapes
documentation: >-
  `which` is the condition of `lax.select` or the index of `lax.select_n`. It must be one value for
  the whole array or one value for every element. Shapes in between are refused, even those with
  size-1 axes that would broadcast elsewhere.
triggerScenarios: >-
  One flag per row or per environment choosing between two batches of vectors. A condition of shape
  `(1,)` where a scalar was meant.
solutions:
  - >-
    Use `jnp.where` and give the condition trailing axes, as in `jnp.where(done[:, None], a, b)`.
  - >-
    For `lax.select_n`, expand the index to the cases' shape with `jnp.broadcast_to`, or squeeze it
    to a scalar if it has one element.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  done = jnp.array([True, False])
  state = jnp.ones((2, 3))
  fresh = jnp.zeros((2, 3))

  # before
  state = lax.select(done, fresh, state)

  # after
  state = jnp.where(done[:, None], fresh, state)
  assert state.sum(axis=1).tolist() == [0.0, 3.0]
tags: [lax]
backgroundTag: shape-mismatch

id: "9a5a80e66084"
repo: jax-ml/jax
slug: full-needs-a-scalar-fill-value
writtenBy: model
errorMessage: "full must be called with scalar fill_value, got fill_value.shape {shape}."
errorClass: TypeError
documentation: >-
  `lax.full` and `lax.full_like` repeat one number over the whole result. The fill value has the
  shape shown, and anything other than `()` is refused.
triggerScenarios: >-
  A row is passed to be repeated. A number was computed with `keepdims=True` and still has axes of
  size 1.
solutions:
  - >-
    Use `jnp.full` or `jnp.broadcast_to`, which broadcast an array to the requested shape.
  - >-
    If the value holds one element, remove its axes with `value.reshape(())`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  row = jnp.array([1, 2, 3])

  # before
  jax.lax.full((2, 3), row)

  # after
  assert jnp.full((2, 3), row).tolist() == [[1, 2, 3], [1, 2, 3]]
tags: [lax]
backgroundTag: wrong-rank

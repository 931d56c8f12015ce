id: "d4d8beaa7c0e"
repo: jax-ml/jax
slug: concatenate-different-number-of-dimensions
writtenBy: model
errorMessage: "Cannot concatenate arrays with different numbers of dimensions: got {shapes}."
errorClass: TypeError
documentation: >-
  Concatenation joins arrays along an axis that all of them already have, and it does not broadcast.
  The message lists the shapes; find the one with more or fewer entries than the rest. If you called
  `jnp.array` on a list of arrays, each shape has an extra leading 1 that JAX added.
triggerScenarios: >-
  Appending one row or one column, held as a vector, to a matrix. An input with a batch axis joined
  to one without. Mixing scalars and vectors in `jnp.array([...])`.
commonSituations: >-
  Putting the initial state in front of the outputs of `jax.lax.scan`. Joining observations and
  actions when only one is batched.
solutions:
  - >-
    Add the missing axis: `row[None]` for a new row, or `column[:, None]` with `axis=1` for a new
    column.
  - >-
    If one array is shared by the whole batch, expand it first with `jnp.broadcast_to(v, (batch,
    *v.shape))`.
  - >-
    To put everything into one flat vector, pass `axis=None` to `jnp.concatenate`.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  start = jnp.array([1.0, 2.0])
  _, steps = lax.scan(lambda x, _: (2 * x, 2 * x), start, length=2)

  # before
  path = jnp.concatenate([start, steps])

  # after
  path = jnp.concatenate([start[None], steps])
  assert path.tolist() == [[1.0, 2.0], [2.0, 4.0], [4.0, 8.0]]
references:
  - https://github.com/jax-ml/jax/issues/9934
tags: [numpy]
backgroundTag: wrong-rank

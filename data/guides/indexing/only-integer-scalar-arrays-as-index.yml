id: "2c60ba0df936"
repo: jax-ml/jax
slug: only-integer-scalar-arrays-as-index
writtenBy: model
errorMessage: "Only integer scalar arrays can be converted to a scalar index."
errorClass: TypeError
documentation: >-
  Python needed one plain integer, for a list index, a `range` or an axis number, and got a JAX
  array that has axes or is not of an integer dtype. Shape `(1,)` does not count as a scalar.
triggerScenarios: >-
  Indexing a Python list with an array of positions. `range(n)` with a float array. `jnp.stack(a,
  b)` without brackets, which makes `b` the axis.
solutions:
  - >-
    To pick several items from a list, loop over the positions: `[items[i] for i in idx.tolist()]`.
    If the items are numbers, `jnp.asarray(items)[idx]` does it in one step and works under
    `jax.jit`.
  - >-
    For a single value, convert it with `int(x.item())`, outside `jax.jit`.
  - >-
    Put the arrays to be joined in one list: `jnp.stack([a, b])`.
exampleFix: |
  import jax.numpy as jnp

  names = ["cat", "dog", "bird"]
  predicted = jnp.array([2, 0])

  # before
  labels = names[predicted]

  # after
  labels = [names[i] for i in predicted.tolist()]
  assert labels == ["bird", "cat"]
tags: [indexing]
backgroundTag: invalid-index

id: "1cf03b3a529e"
repo: jax-ml/jax
slug: static-index-out-of-bounds
writtenBy: model
errorMessage: "index {i} out of bounds for axis {axis} with size {size} (normalize_indices={normalize_indices})"
errorClass: IndexError
documentation: >-
  A constant index lies past the end of the array. JAX refuses it only because `jax_check_static_indices` is
  on. Otherwise it would read the last element in its place, and say nothing.
solutions:
  - cause: >-
      The index is one too large, or it counts along another axis than the one that is indexed.
    fix: >-
      Correct the index: an axis of size `n` ends at `n - 1`, and `x[:, i]` indexes the second axis. Results
      that were computed without the check used a wrong element. If the last element is what you want there,
      write `x.at[i].get(mode="clip")`.
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_check_static_indices", True)
      x = jnp.array([1.0, 3.0, 6.0])

      # before
      steps = [x[i + 1] - x[i] for i in range(len(x))]

      # after
      steps = [x[i + 1] - x[i] for i in range(len(x) - 1)]
      assert steps == [2.0, 3.0]
tags: [indexing, config]
backgroundTag: invalid-index

id: "ca0f242729e5"
repo: jax-ml/jax
slug: cannot-broadcast-to-requested-shape
writtenBy: model
errorMessage: "Incompatible types for broadcasting: input type={input} and requested type={requested}"
wordings:
  - "Incompatible shapes for broadcasting: {shape} and requested shape {requested}"
errorClass: ValueError
documentation: >-
  One array had to be stretched to a fixed target shape, and only axes of size 1 can stretch.
  Although newer releases say "types", look at the sizes in brackets, lined up from the right. In
  `x.at[idx].set(value)`, the input is `value` and the requested shape is that of `x[idx]`.
triggerScenarios: >-
  An `.at[]` update whose value is longer or shorter than the slice. A slice that runs past the end
  of the array and is silently shortened. `jnp.broadcast_to` on a vector that should fill the first
  axis. A full-length value written through a boolean mask.
commonSituations: >-
  Copying a prompt into a fixed-length buffer or cache that is too short for it.
solutions:
  - >-
    Make the slice and the value the same size, for instance `buffer.at[:len(value)].set(value)`. If
    it still fails, the buffer is too small: enlarge it or truncate the value.
  - >-
    To repeat a vector across columns, add the axis first: `jnp.broadcast_to(v[:, None], (n, m))`.
  - >-
    To take values from a full-size array where a mask is true, use `jnp.where(mask, new, x)`
    instead of `x.at[mask].set(new)`.
  - >-
    To repeat an axis whose size is not 1, use `jnp.tile` or `jnp.repeat`.
exampleFix: |
  import jax.numpy as jnp

  buffer = jnp.zeros(6, dtype=jnp.int32)
  prompt = jnp.array([7, 8, 9])

  # before
  buffer = buffer.at[:].set(prompt)

  # after
  buffer = buffer.at[: len(prompt)].set(prompt)
  assert buffer.tolist() == [7, 8, 9, 0, 0, 0]
tags: [numpy, indexing]
backgroundTag: shape-mismatch

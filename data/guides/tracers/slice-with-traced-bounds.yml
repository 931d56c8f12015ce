id: "f87dcf6919ab"
repo: jax-ml/jax
slug: slice-with-traced-bounds
writtenBy: model
errorMessage: "Slice entries must be static integers. Got {index} at position {position}"
wordings:
  - "Array slice indices must have static start/stop/step to be used with NumPy indexing syntax. Got {index} at position {position}. To index an array at a dynamic position with a static slice size, use x[jax.ds(start, size)] or lax.dynamic_slice/dynamic_update_slice instead (JAX does not support dynamically sized arrays within traced functions).{origin}"
  - "Array slice indices must have static start/stop/step to be used with NumPy indexing syntax. Found slice({start}, {stop}, {step}). To index a statically sized array at a dynamic position, try lax.dynamic_slice/dynamic_update_slice (JAX does not support dynamically sized arrays within JIT compiled functions)."
  - "Array slice indices must have static start/stop/step to be used with NumPy indexing syntax."
errorClass: IndexError
documentation: >-
  The bounds of `x[start:stop]` determine the length of the result, so they must be integers that are
  known while tracing. The message prints the slice, and the entry shown as a tracer is the offender.
  `x[i:i + 2]` is refused too, since JAX sees two unrelated traced numbers and not a width of 2.
triggerScenarios: >-
  A window or minibatch taken at a loop counter inside `jax.lax.scan` or `jax.lax.fori_loop`. A prefix
  `x[:n]` with a traced `n`. The same slices in `x.at[...]`.
solutions:
  - >-
    For a fixed width at a traced position, use `jax.lax.dynamic_slice_in_dim(x, start, width)`. A
    window that would run past the end is shifted back to fit, not shortened.
  - >-
    To write such a window, use `jax.lax.dynamic_update_slice_in_dim(x, update, start, axis=0)`.
  - >-
    If the length itself varies, keep the whole array and blank the rest: `jnp.where(jnp.arange(len(x))
    < n, x, 0)` for a vector.
  - >-
    If the bound takes only a few values, make it a static argument and accept one compilation for each.
exampleFix: |
  import jax
  import jax.numpy as jnp

  series = jnp.array([1, 2, 4, 8])

  # before
  def window_sum(start):
      return series[start:start + 2].sum()

  jax.vmap(window_sum)(jnp.arange(3))

  # after
  def window_sum(start):
      return jax.lax.dynamic_slice_in_dim(series, start, 2).sum()

  assert jax.vmap(window_sum)(jnp.arange(3)).tolist() == [3, 6, 12]
tags: [indexing, jit, tracing]
backgroundTag: concrete-value-required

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
symptoms:
  - dynamic slice
  - dynamic index in jit
  - x[i:i + n] fails inside jit or scan
  - sliding window at a variable position fails
  - taking the first n elements fails when n is an argument
  - writing a slice of the KV cache at the current step fails
documentation: >-
  The bounds of `x[start:stop]` determine the length of the result, so they must be integers that are
  known while tracing. The message prints the slice, and the entry shown as a tracer is the offender.
  `x[i:i + 2]` is refused too, since JAX sees two unrelated traced numbers and not a width of 2.
triggerScenarios: >-
  A window or minibatch taken at a loop counter inside `jax.lax.scan` or `jax.lax.fori_loop`. A prefix
  `x[:n]` with a traced `n`. The same slices in `x.at[...]`.
solutions:
  - cause: A window of fixed width is read at a traced position, as in `x[i:i + width]`.
    fix: >-
      Use `jax.lax.dynamic_slice_in_dim(x, start, width, axis)`. The width must be a Python integer,
      so list it in `static_argnames` if it is an argument. A window that would run past the end is
      shifted back to fit, not shortened.
    sign: Both the start and the stop are printed as tracers.
    when:
      text: [slice(JitTracer*, slice(Traced*, slice(VmapTracer*, slice(BatchTracer*]
      unless: [{text: 'None, None)'}, {paste: [jax_funcified_fgraph, Apply node]},
        {source: '.at[', unless: {function: rewriting_take}}]
    example: |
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
  - cause: A window is written at a traced position, as in a key-value cache.
    fix: >-
      Use `jax.lax.dynamic_update_slice_in_dim(x, update, start, axis)`. The update needs the dtype and
      the number of axes of `x`.
    sign: The failing line is like `x.at[i:i + width].set(update)`.
    when:
      source: .at[
      unless:
      - text: [slice(None, 'slice(0,', 'None, None)']
      - {function: rewriting_take}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import lax

      cache, update = jnp.zeros(4), jnp.array([7.0, 8.0])

      # before
      jax.jit(lambda cache, i: cache.at[i:i + 2].set(update))(cache, 1)

      # after
      write = jax.jit(lambda cache, i: lax.dynamic_update_slice_in_dim(cache, update, i, axis=0))
      assert write(cache, 1).tolist() == [0.0, 7.0, 8.0, 0.0]
  - cause: The length of the slice is traced, as in `x[:n]` or `x[n:]`.
    fix: >-
      Keep the whole array and mask it with `jnp.arange(len(x)) < n`, through `jnp.where` or the `where`
      of a reduction. If `n` is a setting with few values, name it in `static_argnames` instead.
    sign: Only one end of the slice is a tracer.
    when:
      text: ['slice(None,', 'slice(0,', 'None, None) at position', 'None, None). To index']
      unless: [{text: 'slice(None, None,'}, {paste: [jax_funcified_fgraph, Apply node]}]
    example: |
      import jax
      import jax.numpy as jnp

      losses = jnp.array([2.0, 4.0, 9.0])

      # before
      jax.jit(lambda x, length: x[:length].mean())(losses, 2)

      # after
      mean = jax.jit(lambda x, length: x.mean(where=jnp.arange(len(x)) < length))
      assert mean(losses, 2) == 3.0
  - cause: The slice is in a PyTensor graph, where `jax.lax` cannot be called.
    fix: >-
      Replace `x[i:i + width]` by `x[i + pt.arange(width)]`, with `width` a Python integer and the window inside the array.
      If the length itself varies, keep all of `x` and write `pt.where(pt.arange(x.shape[0]) < n, x, 0)`.
    sign: The output names `jax_funcified_fgraph` or an Apply node.
    when: {paste: [jax_funcified_fgraph, Apply node]}
    only: {paste: [pytensor, aesara, jax_funcified_fgraph, Apply node]}
references:
  - https://github.com/pymc-devs/pytensor/issues/312
tags: [indexing, jit, tracing]
backgroundTag: concrete-value-required

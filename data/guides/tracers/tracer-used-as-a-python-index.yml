id: "a267c778fe3a"
repo: jax-ml/jax
slug: tracer-used-as-a-python-index
writtenBy: model
errorMessage: "The __index__() method was called on {tracer}{origin}"
wordings:
  - "The __index__() method was called on the JAX Tracer object {tracer}"
errorClass: TracerIntegerConversionError
symptoms:
  - for i in range(n) fails inside jit
  - indexing a Python list with the loop counter in scan fails
  - cannot pick a function or layer from a list under jit or vmap
documentation: >-
  A tracer was used where Python needs a concrete integer: in `range`, as the index of a list or a
  tuple, or as a size. Python calls `__index__()` for that, but a tracer's value exists only when
  the compiled code runs. The rest of the message names the argument it depends on, or the
  operations that produced it.
triggerScenarios: >-
  `range(n)` where `n` is an argument of a jitted function or is computed from one. A Python list
  indexed by the counter of `jax.lax.fori_loop` or `jax.lax.scan`, or by a value mapped with `jax.vmap`.
  A traced axis given to a function such as `jnp.argmax`.
solutions:
  - cause: A count, an axis or an index is a non-static argument of a jitted function.
    fix: >-
      List the argument that the message names in `static_argnames`; each new value is compiled
      separately. If that argument is an array that indexes a Python list, leave it traced and convert
      the list: `jnp.asarray(items)[i]`.
    sign: The message says that the value depends on an argument of a jitted function.
    when: {text: for jit. This concrete value was not available, unless: {source: [range(, '](']}}
    example: |
      import jax
      import jax.numpy as jnp

      logits = jnp.array([[0.1, 0.9], [0.8, 0.2]])

      def predict(logits, axis):
          return jnp.argmax(logits, axis=axis)

      # before
      jax.jit(predict)(logits, 1)

      # after
      assert jax.jit(predict, static_argnames="axis")(logits, 1).tolist() == [1, 0]
  - cause: >-
      `range` got a traced count.
    fix: >-
      Name the count in `static_argnames`, which unrolls the loop and compiles again for each count.
      For a count that is large or varies, use `jax.lax.fori_loop`; `jax.grad` cannot go through that
      while the count is traced.
    sign: The failing line has `range(n)`.
    when:
      source: range(
      unless:
        text: [for scan, for fori_loop, BatchTracer, VmapTracer, became a tracer due to JAX operations]
    only: {source: range(}
    example: |
      import jax

      # before
      @jax.jit
      def decay(y, steps):
          for _ in range(steps):
              y = y - 0.5 * y
          return y

      decay(8.0, 3)

      # after
      @jax.jit
      def decay(y, steps):
          return jax.lax.fori_loop(0, steps, lambda _, y: y - 0.5 * y, y)

      assert decay(8.0, 3) == 1.0
  - cause: A Python list of numbers or arrays is indexed by a loop counter or a mapped value.
    fix: >-
      Make it one array first: `jnp.asarray(items)[i]`. Check the loop's bounds, since an index past
      the end reads the last item without an error. For a list of parameter dicts with equal shapes,
      stack them with `jax.tree.map(lambda *xs: jnp.stack(xs), *items)` and scan over the result.
    sign: The failing line is like `items[i]`, in a loop body or under `jax.vmap`.
    when:
      text: [for scan, for fori_loop, for while_body, BatchTracer, VmapTracer]
      source: '['
      unless: [{source: ['](', range(]}, {text: became a tracer due to JAX operations}]
    only: {source: '['}
    example: |
      import jax.numpy as jnp
      from jax import lax

      rates = [1.0, 0.5, 0.25]

      # before
      lax.fori_loop(0, 3, lambda i, total: total + rates[i], 0.0)

      # after
      assert lax.fori_loop(0, 3, lambda i, total: total + jnp.asarray(rates)[i], 0.0) == 1.75
  - cause: A traced index chooses from a list of functions or layers.
    fix: >-
      Use `jax.lax.switch(i, functions, x)`; all must return the same shapes and dtypes. To run every
      layer in turn, a plain Python `for` loop is enough.
    sign: The failing line is like `layers[i](x)`.
    when: {source: '](', unless: [{source: range(}, {text: became a tracer due to JAX operations}]}
    only: {source: '['}
    example: |
      import jax
      from jax import lax

      moves = [lambda x: x - 1, lambda x: x + 1]

      # before
      jax.jit(lambda action, x: moves[action](x))(1, 10)

      # after
      assert jax.jit(lambda action, x: lax.switch(action, moves, x))(1, 10) == 11
  - cause: A count or an index was computed from constants with `jax.numpy`, whose results are traced.
    fix: >-
      Compute it with Python, as in `math.ceil(n / k)` or `min(a, b)`, on shapes and static arguments.
    sign: The message lists the operations by which the integer "became a tracer".
    when: {text: became a tracer due to JAX operations}
    only: {unless: {text: depends on the value*}}
    runOn: [0.12.1]
    example: |
      import jax
      import jax.numpy as jnp
      from jax import lax

      x = jnp.array([3, 1, 2])

      # before
      jax.jit(lambda x: lax.top_k(x, jnp.minimum(2, len(x)))[0])(x)

      # after
      assert jax.jit(lambda x: lax.top_k(x, min(2, len(x)))[0])(x).tolist() == [3, 2]
references:
  - https://github.com/jax-ml/jax/issues/25186
tags: [jit, tracing, indexing]
backgroundTag: concrete-value-required

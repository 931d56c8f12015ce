id: "a06b57b357f3"
repo: jax-ml/jax
slug: abstract-tracer-where-concrete-expected
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\n{context}{origin}"
errorClass: ConcretizationTypeError
common: 2
symptoms:
  - jit needs the actual number of a setting
  - padding by a width passed into jit fails
  - hyperparameter in the train state cannot be used as a count
  - setting passed through the scan carry is no longer a Python int
documentation: >-
  Code needed a concrete value while JAX was tracing, and got a tracer, which has only a shape and a
  dtype. The second line of the message says what asked for the value. The lines after it say where
  the tracer came from: either it "depends on the value of the argument" named there, or it "became a
  tracer due to JAX operations" on the lines listed.
triggerScenarios: >-
  A setting that decides the shape of a result (a count, a width, an axis) is passed as a non-static
  argument of a jitted function. Or it is computed with `jax.numpy` inside the function, which gives a
  tracer even when all the inputs are constants. Or it really depends on the data.
commonSituations: >-
  Hyperparameters kept in a dict or a training state that is passed through `jax.jit`, where every
  Python number becomes a traced array.
solutions:
  - cause: A setting, such as a width or a count, is a non-static argument of a jitted function.
    fix: >-
      List the argument that the message names in `static_argnames` of `jax.jit`, and pass a plain
      Python value. If that argument is a dict or a state, pass the setting on its own. If it is an
      array of data, give the result a fixed maximum size and mask the unused part.
    sign: The function was traced "for jit", and the value "depends on the value of the argument".
    when: {text: for jit. This concrete value was not available}
    example: |
      import jax
      import jax.numpy as jnp

      signal = jnp.array([4, 9])

      def add_border(signal, width):
          return jnp.pad(signal, width)

      # before
      jax.jit(add_border)(signal, 1)

      # after
      result = jax.jit(add_border, static_argnames="width")(signal, 1)
      assert result.tolist() == [0, 4, 9, 0]
  - cause: The setting was computed from constants or shapes with `jax.numpy`.
    fix: >-
      Compute it with Python or NumPy, such as `max` for `jnp.maximum`, or inside `with
      jax.ensure_compile_time_eval():`.
    sign: The message lists the operations by which the value "became a tracer".
    when: {text: became a tracer due to JAX operations}
    example: |
      import jax
      import jax.numpy as jnp

      tokens = jnp.array([4, 9])

      # before
      jax.jit(lambda x: jnp.pad(x, (0, jnp.maximum(0, 4 - len(x)))))(tokens)

      # after
      padded = jax.jit(lambda x: jnp.pad(x, (0, max(0, 4 - len(x)))))(tokens)
      assert padded.tolist() == [4, 9, 0, 0]
  - cause: The setting is passed as the carry or an operand of a loop or branch, and all of those are traced.
    fix: >-
      Let the body read it from the enclosing scope. If it changes from step to step, use a Python loop,
      or work at the largest size with a mask.
    sign: The function was traced for `scan`, `cond`, `fori_loop` or a while loop.
    when:
      text: [for scan, for cond, for fori_loop, for while_loop, for while_body]
      unless: {text: became a tracer}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import lax

      keys = jax.random.split(jax.random.key(0), 2)
      size = 3

      # before
      lax.scan(lambda n, key: (n, jax.random.permutation(key, n)), size, keys)

      # after
      _, orders = lax.scan(lambda _, key: (None, jax.random.permutation(key, size)), None, keys)
      assert jnp.sort(orders).tolist() == [[0, 1, 2], [0, 1, 2]]
preventionTips:
  - >-
    `jax.disable_jit()` lets you inspect real values in a debugger, but it hides this error without
    curing it.
tags: [jit, tracing]
backgroundTag: concrete-value-required

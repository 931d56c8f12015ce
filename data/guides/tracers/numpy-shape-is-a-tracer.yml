id: numpy-shape-is-a-tracer
repo: jax-ml/jax
slug: numpy-shape-is-a-tracer
writtenBy: model
errorMessage: "expected a sequence of integers or a single integer, got 'JitTracer({aval})'"
errorClass: TypeError
documentation: >-
  NumPy was asked for an array whose size is a traced value. It needs the number at once, while
  `jax.jit` knows only the number's type. Changing to `jax.numpy` is not enough, because JAX needs
  sizes while tracing too.
triggerScenarios: >-
  `np.zeros(n)` inside a jitted function that takes `n` as a non-static argument.
solutions:
  - cause: The size given to NumPy is an argument of the jitted function.
    fix: >-
      Name that argument in `static_argnames`, which compiles once for each size, or read the size from
      an array's shape.
    example: |
      import jax
      import numpy as np

      def spread(value, count):
          return value + np.zeros(count)

      # before
      jax.jit(spread)(0.5, 2)

      # after
      assert jax.jit(spread, static_argnames="count")(0.5, 2).tolist() == [0.5, 0.5]
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required

id: "915047aea67c"
repo: jax-ml/jax
slug: axis-must-be-known-statically
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe axis argument must be known statically.{origin}"
wordings:
  - "The axis argument must be known statically."
  - "Unexpected type of axis argument: <class 'jax.{module}Tracer'>"
errorClass: ConcretizationTypeError
symptoms:
  - passing the axis as an argument to a jitted function fails
  - jnp.max(a, b) of two values fails inside jit
  - cannot choose at run time which dimension to sum over
documentation: >-
  A reduction such as `jnp.sum` or `jnp.mean` removes the axis that you name, so the axis decides the
  shape of the result. It arrived here as a traced integer.
triggerScenarios: >-
  `axis` is a parameter of a jitted function and the caller passed it explicitly; a default that is left
  alone is not traced, so other calls may work. An array given as the second positional argument, as in
  `jnp.max(a, b)`, is also taken for the axis.
solutions:
  - cause: >-
      `axis` is a non-static argument of a jitted function.
    fix: >-
      Add it to `static_argnames`. Pass several axes as a tuple, since a list cannot be static.
    sign: The traced value is an integer scalar, `int32[]`.
    when: {text: ['shape int32[]', 'shape int64[]']}
    example: |
      import jax
      import jax.numpy as jnp

      counts = jnp.array([[1.0, 3.0], [2.0, 2.0]])

      def normalize(x, axis):
          return x / jnp.sum(x, axis=axis, keepdims=True)

      # before
      jax.jit(normalize)(counts, axis=1)

      # after
      shares = jax.jit(normalize, static_argnames="axis")(counts, axis=1)
      assert shares.tolist() == [[0.25, 0.75], [0.5, 0.5]]
  - cause: A second array was passed to `jnp.max`, `jnp.min` or `jnp.sum`, which take it for the axis.
    fix: To combine two arrays elementwise, use `jnp.maximum(a, b)`, `jnp.minimum(a, b)` or `a + b`.
    sign: The traced value is a float.
    when: {text: [shape float32, shape float64, shape bfloat16, ShapedArray(float32]}
    example: |
      import jax
      import jax.numpy as jnp

      a, b = jnp.array([1.0, 4.0]), jnp.array([3.0, 2.0])

      # before
      jax.jit(lambda a, b: jnp.min(a, b))(a, b)

      # after
      assert jax.jit(lambda a, b: jnp.minimum(a, b))(a, b).tolist() == [1.0, 2.0]
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required

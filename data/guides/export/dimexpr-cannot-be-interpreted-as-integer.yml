id: "707d1805cb68"
repo: jax-ml/jax
slug: dimexpr-cannot-be-interpreted-as-integer
writtenBy: model
errorMessage: "'_DimExpr' object cannot be interpreted as an integer"
errorClass: TypeError
documentation: >-
  `_DimExpr` is the type of a symbolic dimension, the `b` in a shape like `(b, 3)` during export.
  Python raises this when a built-in insists on a real integer and gets one of those.
triggerScenarios: >-
  `len(x)` is called on an array whose first axis is symbolic. A loop runs over `range(x.shape[0])`.
  The dimension is handed to NumPy, as in `np.zeros(x.shape)`.
solutions:
  - cause: >-
      `len` or NumPy needs a real integer for a symbolic axis.
    fix: >-
      Write `x.shape[0]` in place of `len(x)`, and create arrays of that size with `jax.numpy`. If
      the traceback ends inside a library or JAX itself, give that axis a fixed size.
    sign: The failing line calls `len` or NumPy.
    when: {source: [len(, np.*], unless: {source: range(*}}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import export

      spec = jax.ShapeDtypeStruct(export.symbolic_shape("b"), jnp.float32)

      # before
      def average(x):
          return x.sum() / len(x)

      export.export(jax.jit(average))(spec)

      # after
      def average(x):
          return x.sum() / x.shape[0]

      exported = export.export(jax.jit(average))(spec)
      assert exported.call(jnp.array([1.0, 2.0, 6.0])) == 3.0
  - cause: >-
      A Python loop runs over a symbolic axis.
    fix: >-
      Use `jax.lax.fori_loop` with `x.shape[0]` as its bound, or `jax.lax.scan` or `jax.vmap`, which all
      accept a symbolic length.
    sign: >-
      The failing line calls `range`.
    when: {source: "range(*"}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import export

      spec = jax.ShapeDtypeStruct(export.symbolic_shape("n"), jnp.float32)

      # before
      def total(x):
          return sum(x[i] for i in range(x.shape[0]))

      export.export(jax.jit(total))(spec)

      # after
      def total(x):
          return jax.lax.fori_loop(0, x.shape[0], lambda i, t: t + x[i], 0.0)

      assert export.export(jax.jit(total))(spec).call(jnp.array([1.0, 2.0, 4.0])) == 7.0
references:
  - https://github.com/jax-ml/jax/issues/22489
tags: [export]
backgroundTag: symbolic-shape

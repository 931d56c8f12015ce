id: "5f567937f647"
repo: jax-ml/jax
slug: symbolic-dimension-comparison-inconclusive
writtenBy: model
errorMessage: "Symbolic dimension comparison {comparison} is inconclusive.{scope}"
wordings:
  - "Symbolic dimension comparison {comparison} is inconclusive.\nThis error arises for comparison operations with shapes that\nare non-constant, and the result of the operation cannot be represented as\na boolean value for all values of the symbolic dimensions involved."
errorClass: InconclusiveDimensionOperation
common: 2
symptoms:
  - exporting with a dynamic batch size fails on a size check
  - if on a polymorphic shape fails in export
  - min or max of a variable dimension cannot be decided when exporting
documentation: >-
  A comparison of symbolic dimensions is true for some of their values and false for others, so JAX
  cannot decide it. When exporting with a symbolic dimension such as `b`, JAX traces once for all
  its values, knowing only that it is at least 1. The message quotes the comparison, which often
  comes from a check inside a JAX function rather than from your code.
triggerScenarios: >-
  An operation needs a minimum size, like `jax.lax.top_k` or a fixed-size slice. Python's `min`,
  `max` or an `if` is applied to a dimension. A function picks its index dtype by size, which shows
  as a comparison with `2147483647`.
solutions:
  - cause: An operation needs a bound on a symbolic dimension, and no constraint gives one.
    fix: >-
      State the quoted comparison as a constraint: `export.symbolic_shape("n", constraints=["n >=
      3"])`, or an upper bound like `"n <= 1000000"` for a comparison with `2147483647`. The
      exported function then rejects other sizes.
    sign: The comparison comes from inside a JAX function.
    when:
      - {frames: [jax/_src/lax, jax/_src/numpy]}
      - {source: [lax.*, jnp.*], unless: {source: [if, elif, while, min(*, max(*]}}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import export

      @jax.jit
      def best_three(scores):
          return jax.lax.top_k(scores, 3)[0]

      # before
      shape = export.symbolic_shape("n")
      export.export(best_three)(jax.ShapeDtypeStruct(shape, jnp.float32))

      # after
      shape = export.symbolic_shape("n", constraints=["n >= 3"])
      exported = export.export(best_three)(jax.ShapeDtypeStruct(shape, jnp.float32))
      assert exported.call(jnp.arange(6.0)).tolist() == [5.0, 4.0, 3.0]
  - cause: >-
      Python's `min` or `max` was applied to a symbolic dimension.
    fix: >-
      Use `jax.core.min_dim` or `jax.core.max_dim`, which postpone the choice until the size is known.
    sign: >-
      Your own failing line calls `min` or `max`.
    when: {source: ["min(*", "max(*"], unless: [{source: [".min(*", ".max(*"]}, {frames: [jax/_src/lax, jax/_src/numpy]}]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import export

      spec = jax.ShapeDtypeStruct(export.symbolic_shape("n"), jnp.float32)

      # before
      def head(x):
          return x[: min(x.shape[0], 3)]

      export.export(jax.jit(head))(spec)

      # after
      def head(x):
          return x[: jax.core.min_dim(x.shape[0], 3)]

      exported = export.export(jax.jit(head))(spec)
      assert exported.call(jnp.arange(2.0)).tolist() == [0, 1]
      assert exported.call(jnp.arange(5.0)).tolist() == [0, 1, 2]
  - cause: An `if` in your code branches on a symbolic dimension.
    fix: >-
      Turn the size into an array with `jnp.asarray` and choose with `jax.lax.cond`. `jnp.where`
      computes both sides, so a NaN in the unused one can reach the gradient. Do not test the
      symbolic dimension with `==`, which is silently false. If the branches return different
      shapes, export one function for each range of sizes.
    sign: The last line of your code is an `if` on a shape.
    when:
      source: [if, elif, while]
      unless: [{frames: [jax/_src/lax, jax/_src/numpy]}, {source: [min(*, max(*]}]
    example: |
      import jax
      import jax.numpy as jnp
      from jax import export

      spec = jax.ShapeDtypeStruct(export.symbolic_shape("n"), jnp.float32)

      # before
      def center(x):
          return x - x.mean() if x.shape[0] > 1 else x

      export.export(jax.jit(center))(spec)

      # after
      def center(x):
          return jax.lax.cond(jnp.asarray(x.shape[0]) > 1, lambda: x - x.mean(), lambda: x)

      exported = export.export(jax.jit(center))(spec)
      assert exported.call(jnp.array([3.0])).tolist() == [3.0]
      assert exported.call(jnp.array([1.0, 3.0])).tolist() == [-1.0, 1.0]
references:
  - https://github.com/jax-ml/jax/issues/24730
  - https://github.com/jax-ml/jax/pull/19285
tags: [export]
backgroundTag: symbolic-shape

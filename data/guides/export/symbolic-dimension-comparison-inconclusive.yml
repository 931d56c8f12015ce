id: "5f567937f647"
repo: jax-ml/jax
slug: symbolic-dimension-comparison-inconclusive
writtenBy: model
errorMessage: "Symbolic dimension comparison {comparison} is inconclusive.{scope}"
wordings:
  - "Symbolic dimension comparison {comparison} is inconclusive.\nThis error arises for comparison operations with shapes that\nare non-constant, and the result of the operation cannot be represented as\na boolean value for all values of the symbolic dimensions involved."
errorClass: InconclusiveDimensionOperation
common: 2
documentation: >-
  While exporting with a symbolic size such as `b`, JAX traces once for all the values that `b`
  might take, knowing only that it is at least 1. Some code compared sizes, and the answer would be
  true for some values and false for others. The message quotes the comparison, which often comes
  from a check inside a JAX function rather than from your code.
triggerScenarios: >-
  An operation needs a minimum size, like `jax.lax.top_k` or a fixed-size slice. Python's `min`,
  `max` or an `if` is applied to a dimension. A function picks its index dtype by size, which shows
  as a comparison with `2147483647`.
solutions:
  - >-
    State what you know about the size: `export.symbolic_shape("n", constraints=["n >= 3"])`, or an
    upper bound like `"n <= 1000000"` for a comparison with `2147483647`. The exported function then
    rejects inputs that break the constraint.
  - >-
    Replace `min` and `max` on dimensions with `jax.core.min_dim` and `jax.core.max_dim`, which
    postpone the choice until the size is known.
  - >-
    Build the bound into the specification, as `"n + 2"` for an axis that has at least three
    elements.
  - >-
    If the code really must branch on the size, export one function for each fixed size you need.
exampleFix: |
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
references:
  - https://github.com/jax-ml/jax/issues/24730
  - https://github.com/jax-ml/jax/pull/19285
tags: [export]
backgroundTag: symbolic-shape

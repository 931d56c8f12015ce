id: "23783940b0a7"
repo: jax-ml/jax
slug: dimension-variable-not-in-argument-shapes
writtenBy: model
errorMessage: "Encountered dimension variable '{variable}' that is not appearing in the shapes of the function arguments.\nThe following dimension variables are appearing in the shapes of the function arguments: {known}.\nPlease see https://docs.jax.dev/en/latest/export/shape_poly.html#dimension-variables-must-be-solvable-from-the-input-shapes for more details."
wordings:
  - "Encountered dimension variable '{variable}' that is not appearing in the shapes of the function arguments.\nThe following dimension variables are appearing in the shapes of the function arguments: {known}.\nPlease see {url} for more details."
  - "Encountered dimension variable '{variable}' that is not appearing in the shapes of the function arguments.\nPlease see {url} for more details."
  - "Encountered dimension variable '{variable}' that is not appearing in the shapes of the used function arguments.\nPlease see {url} for more details."
errorClass: UnexpectedDimVar
documentation: >-
  The exported function needs a dimension variable that appears in none of its arguments' shapes.
  Dimension variables get their values only from those shapes, so the quoted one could never have a
  value. Older releases raise this as a `KeyError`.
triggerScenarios: >-
  A symbolic dimension is passed as a static argument or captured by a closure. A constraint
  mentions a variable that no argument has, perhaps because one scope is shared by several
  functions.
solutions:
  - >-
    Add an argument whose shape carries the variable, and read the size from it. An array of shape
    `(0, k)` does this without holding any data.
  - >-
    Express the size through a variable that the inputs do have, such as `x.shape[0] // 2`.
  - >-
    If the variable occurs only in `constraints`, first see whether it is a misspelling of one in the
    shapes, and correct it: without the constraint, calls are no longer checked against it. Otherwise
    remove that constraint or give this function a scope of its own. A constraint such as `a == b`
    replaces `a` everywhere, so use one variable for both axes instead.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  (k,) = export.symbolic_shape("k")
  row = jnp.array([1.0, 2.0])

  # before
  def repeat(row):
      return jnp.broadcast_to(row, (k, 2))

  export.export(jax.jit(repeat))(row)

  # after
  def repeat(row, size):
      return jnp.broadcast_to(row, (size.shape[1], 2))

  exported = export.export(jax.jit(repeat))(row, jax.ShapeDtypeStruct((0, k), jnp.float32))
  assert exported.call(row, jnp.zeros((0, 3))).tolist() == [[1.0, 2.0]] * 3
references:
  - https://github.com/jax-ml/jax/issues/23437
tags: [export]
backgroundTag: symbolic-shape

id: "9c03f0e3551f"
repo: jax-ml/jax
slug: cannot-solve-for-dimension-variables
writtenBy: model
errorMessage: "Cannot solve for values of dimension variables {variables}. We can only solve linear uni-variate constraints.{specifications} Unprocessed specifications: {unprocessed}. Please see https://docs.jax.dev/en/latest/export/shape_poly.html#dimension-variables-must-be-solvable-from-the-input-shapes for more details."
wordings:
  - "Cannot solve for values of dimension variables {variables}. We can only solve linear uni-variate constraints.{specifications} Unprocessed specifications: {unprocessed}. Please see {url} for more details."
errorClass: ValueError
documentation: >-
  At call time each dimension variable is recovered from an input size, one variable at a time, from
  expressions like `b`, `2*b` or `b + 1`. The expressions under "Unprocessed specifications" cannot
  be undone that way: a size of 12 does not tell what `h` and `w` are in `h*w`.
triggerScenarios: >-
  An axis is specified as a product or sum of variables that appear nowhere on their own. An axis is
  a square, or uses `floordiv` or `mod`.
solutions:
  - >-
    Let each variable appear alone on some axis, for example by taking the input as `"h, w"` and
    flattening it inside the function. Callers then pass the unflattened array.
  - >-
    If the function never needs the parts, name the whole size with one new variable.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  @jax.jit
  def brightest(pixels):
      return jnp.argmax(pixels.reshape(-1))

  # before
  export.export(brightest)(jax.ShapeDtypeStruct(export.symbolic_shape("h*w"), jnp.float32))

  # after
  spec = jax.ShapeDtypeStruct(export.symbolic_shape("h, w"), jnp.float32)
  exported = export.export(brightest)(spec)
  assert exported.call(jnp.array([[0.0, 1.0], [9.0, 2.0]])) == 2
tags: [export]
backgroundTag: symbolic-shape

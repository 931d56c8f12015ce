id: "1bf2b1be6cd9"
repo: jax-ml/jax
slug: symbolic-shape-constraint-not-met
writtenBy: model
errorMessage: "Input shapes do not match the symbolic shape constraint {constraint}. Expected '{difference}' to be {relation} to 0, but found {value}.{details}"
errorClass: ValueError
documentation: >-
  The `constraints` given at export were used as facts while tracing, so each call is checked
  against them, and this call breaks the one named. JAX restates it as left side minus right side:
  for `n >= 4`, "found -1" means that `n` is 3.
triggerScenarios: >-
  An input is shorter than a declared minimum or longer than a declared maximum, or two axes are not
  in the declared relation.
solutions:
  - >-
    If the constraint is stricter than the function requires, export again with the weakest one that
    still traces.
  - >-
    Otherwise pad or split the input until it complies. Deleting a constraint that the function
    relies on only moves the failure to export time.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  def export_top_two(constraint):
      shape = export.symbolic_shape("n", constraints=[constraint])
      top_two = jax.jit(lambda x: jax.lax.top_k(x, 2)[0])
      return export.export(top_two)(jax.ShapeDtypeStruct(shape, jnp.float32))

  scores = jnp.array([1.0, 5.0, 3.0])

  # before
  export_top_two("n >= 8").call(scores)

  # after
  assert export_top_two("n >= 2").call(scores).tolist() == [5.0, 3.0]
tags: [export]
backgroundTag: symbolic-shape

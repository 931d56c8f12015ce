id: "6868ef8b4600"
repo: jax-ml/jax
slug: vectorize-invalid-signature
writtenBy: model
errorMessage: "not a valid gufunc signature: {signature}"
errorClass: ValueError
documentation: >-
  `jnp.vectorize` could not parse `signature`. It expects a parenthesised list of dimension names
  for each input, then `->`, then the same for each output. Spaces are not accepted.
triggerScenarios: >-
  Spaces after commas or around the arrow. Einsum notation without parentheses. Nothing after the
  arrow for a scalar result.
solutions:
  - >-
    Remove all spaces and put every operand in parentheses, with `()` for a scalar: `(n),(n)->()`.
  - >-
    If the function takes and returns only scalars, leave out `signature`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  points = jnp.array([[3.0, 4.0], [6.0, 8.0]])

  # before
  jnp.vectorize(jnp.linalg.norm, signature="(n) -> ()")(points)

  # after
  assert jnp.vectorize(jnp.linalg.norm, signature="(n)->()")(points).tolist() == [5.0, 10.0]
tags: [vmap, numpy]
backgroundTag: malformed-specification

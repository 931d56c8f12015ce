id: "cb3bd9cbc2ea"
repo: jax-ml/jax
slug: vectorize-input-lacks-core-dimensions
writtenBy: model
errorMessage: "input with shape {shape} does not have enough dimensions for all core dimensions {dimensions} {context}"
errorClass: ValueError
documentation: >-
  Each input of a vectorised function needs at least as many axes as its group in the signature has
  letters. The input with the printed shape has fewer.
triggerScenarios: >-
  A scalar where the signature says `(n)`, or a vector where it says `(m,n)`. Arguments in a
  different order from the signature.
solutions:
  - >-
    Make the signature describe one call of the function, with `()` for a scalar argument.
  - >-
    If the signature is right, add the missing axis with `jnp.atleast_1d` or `x[:, None]`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  rows = jnp.array([[1.0, 2.0], [3.0, 4.0]])

  def scaled_sum(row, factor):
      return factor * row.sum()

  # before
  jnp.vectorize(scaled_sum, signature="(n),(n)->()")(rows, 2.0)

  # after
  result = jnp.vectorize(scaled_sum, signature="(n),()->()")(rows, 2.0)
  assert result.tolist() == [6.0, 14.0]
tags: [vmap, numpy]
backgroundTag: wrong-rank

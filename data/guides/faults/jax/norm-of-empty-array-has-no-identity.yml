id: norm-of-empty-array-has-no-identity
repo: jax-ml/jax
slug: norm-of-empty-array-has-no-identity
writtenBy: model
errorMessage: "zero-size array to reduction operation max which has no identity"
errorClass: ValueError
shared: true
package: jax
since: 0.2.7
fixedIn: 0.5.3
when: {frames: jax/_src/numpy/linalg.py, function: [norm, vector_norm]}
documentation: >-
  `jnp.linalg.norm` took a maximum over no elements for the infinity norm of an empty array, and for the 1- and
  2-norms of an empty matrix. These norms are 0.
workaround: >-
  Test the size first: `jnp.linalg.norm(x, ord) if x.size else 0.0`.
reproduction: |
  import jax.numpy as jnp

  assert jnp.linalg.norm(jnp.zeros((0, 3)), ord=jnp.inf) == 0
references:
  - https://github.com/jax-ml/jax/pull/26876
tags: [linalg]
backgroundTag: known-bug

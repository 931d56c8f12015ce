id: matrix-power-rounds-integer-matrices
repo: jax-ml/jax
slug: matrix-power-rounds-integer-matrices
writtenBy: model
title: jnp.linalg.matrix_power converts integer matrices to float and rounds large entries
package: jax
since: 0.3.8
fixedIn: 0.6.1
documentation: >-
  `jnp.linalg.matrix_power` converted an integer matrix to floating point, so in float32 entries above `2 ** 24` lost
  their last digits.
workaround: >-
  Multiply the integer matrices yourself: `functools.reduce(jnp.matmul, [a] * n)`.
reproduction: |
  import jax.numpy as jnp

  fibonacci = int(jnp.linalg.matrix_power(jnp.array([[1, 1], [1, 0]]), 40)[0, 1])
  assert fibonacci == 102334155, f"{fibonacci}, not 102334155"
references:
  - https://github.com/jax-ml/jax/issues/28603
tags: [linalg, dtypes]
backgroundTag: known-bug

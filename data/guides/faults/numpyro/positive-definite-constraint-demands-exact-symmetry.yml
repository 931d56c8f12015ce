id: positive-definite-constraint-demands-exact-symmetry
repo: pyro-ppl/numpyro
slug: positive-definite-constraint-demands-exact-symmetry
writtenBy: model
title: constraints.positive_definite rejects a covariance matrix that is symmetric but for rounding
package: numpyro
since: 0.3.0
fixedIn: 0.15.0
documentation: >-
  `constraints.positive_definite` compared a matrix with its transpose exactly. With validation on, a covariance that
  came out of an inverse or a product could be refused as an invalid parameter.
workaround: >-
  Make the matrix exactly symmetric first: `(m + m.T) / 2`.
reproduction: |
  import jax.numpy as jnp
  from numpyro.distributions import constraints

  matrix = jnp.array([[2.0, 0.5], [0.5000001, 2.0]])
  accepted = bool(constraints.positive_definite(matrix))
  assert accepted == True, f"the check gave {accepted}"
references:
  - https://github.com/pyro-ppl/numpyro/pull/1784
tags: [distributions]
backgroundTag: known-bug

id: lineax-svd-fails-on-zero-matrix
repo: patrick-kidger/lineax
slug: lineax-svd-fails-on-zero-matrix
writtenBy: model
title: "lineax.SVD gives a non-finite solution for a matrix of zeros"
package: lineax
since: 0.0.1
fixedIn: 0.0.2
documentation: >-
  `lx.SVD` kept singular values that equalled its cutoff, and for a matrix of zeros both are 0, so it divided by zero.
workaround: >-
  Compute `jnp.linalg.pinv(operator.as_matrix()) @ vector` instead.
references:
  - https://github.com/patrick-kidger/lineax/commit/42a6e6b
tags: [solvers]
backgroundTag: known-bug

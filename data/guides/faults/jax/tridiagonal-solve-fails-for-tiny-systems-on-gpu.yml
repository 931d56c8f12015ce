id: tridiagonal-solve-fails-for-tiny-systems-on-gpu
repo: jax-ml/jax
slug: tridiagonal-solve-fails-for-tiny-systems-on-gpu
writtenBy: model
title: jax.lax.linalg.tridiagonal_solve fails on a GPU for systems of one or two equations
package: jax
since: 0.2.15
fixedIn: 0.10.0
documentation: >-
  On a GPU, `tridiagonal_solve` passed every system to a library routine that needs at least three equations, so
  smaller ones ended in an error.
workaround: >-
  Build the small matrix in full and use `jnp.linalg.solve`.
references:
  - https://github.com/jax-ml/jax/issues/32487
tags: [linalg, gpu]
backgroundTag: known-bug

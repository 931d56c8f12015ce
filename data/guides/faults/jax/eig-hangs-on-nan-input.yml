id: eig-hangs-on-nan-input
repo: jax-ml/jax
slug: eig-hangs-on-nan-input
writtenBy: model
title: jnp.linalg.eig hangs or fails on a matrix that holds NaN or infinity
package: jax
since: 0.4.20
fixedIn: 0.4.21
documentation: >-
  The non-symmetric eigendecomposition passed non-finite values on to LAPACK, which could fail or never return. It
  now gives arrays full of NaN.
workaround: >-
  Test the matrix with `jnp.isfinite(a).all()`, and call `eig` only on those that pass.
references:
  - https://github.com/jax-ml/jax/issues/18226
tags: [linalg]
backgroundTag: known-bug

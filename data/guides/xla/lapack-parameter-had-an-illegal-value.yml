id: lapack-parameter-had-an-illegal-value
repo: jax-ml/jax
slug: lapack-parameter-had-an-illegal-value
writtenBy: model
errorMessage: "On entry to {routine} parameter number {number} had an illegal value"
shared: true
needs: an old jaxlib and a LAPACK build that checks for NaN
documentation: >-
  LAPACK, which does JAX's decompositions on the CPU, refused an argument. From `HSEQR` (inside
  `eig`) or `LASCL` (inside `svd` and `lstsq`), with parameter 4, it is the sign of a matrix that
  holds NaN. Depending on the LAPACK build, the line is printed, raised as a `ValueError`, or
  replaced by a hang.
solutions:
  - >-
    Find where the NaN or infinity is made: run with `JAX_DEBUG_NANS=1`, or check
    `jnp.isfinite(a).all()` before the decomposition.
  - fix: >-
      Upgrade jaxlib. Current releases look for non-finite input to `eig` and return NaN without
      calling LAPACK, which ends the message but not the bad values.
    install: jaxlib
references:
  - https://github.com/jax-ml/jax/issues/18226
  - https://github.com/Reference-LAPACK/lapack/issues/469
tags: [cpu, linalg]
backgroundTag: nan-or-inf

id: "26a6fbca5422"
repo: jax-ml/jax
slug: derivative-of-full-svd
writtenBy: model
errorMessage: "Singular value decomposition JVP not implemented for full matrices"
errorClass: NotImplementedError
documentation: >-
  With `full_matrices=True`, the default of `jnp.linalg.svd`, one factor of a non-square matrix is
  padded with extra basis vectors that are not unique. JAX has no derivative for that form. Older
  releases refuse it for square matrices too.
triggerScenarios: >-
  Differentiating through `jnp.linalg.svd(a)` with its default options, even when only the singular
  values are used.
solutions:
  - fix: >-
      Pass `full_matrices=False`. The factors then keep only `min(m, n)` singular vectors, which is
      enough to rebuild the matrix. For singular values alone, pass `compute_uv=False`, which also
      avoids the unstable derivative of the vectors at repeated values. If you wanted the extra
      columns for a projection onto their span, form the identity minus `u @ u.conj().T` from the
      reduced factor.
exampleFix: |
  import jax
  import jax.numpy as jnp

  matrix = jnp.array([[3.0, 0.0], [0.0, 2.0], [0.0, 0.0]])

  # before
  jax.grad(lambda a: jnp.linalg.svd(a)[1].sum())(matrix)

  # after
  slope = jax.grad(lambda a: jnp.linalg.svd(a, full_matrices=False)[1].sum())(matrix)
  assert jnp.allclose(slope, jnp.eye(3, 2), atol=1e-5)
tags: [autodiff, linalg]
backgroundTag: not-differentiable

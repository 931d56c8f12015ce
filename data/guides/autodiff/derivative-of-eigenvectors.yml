id: "278db087f272"
repo: jax-ml/jax
slug: derivative-of-eigenvectors
writtenBy: model
errorMessage: "Derivatives of non-symmetric eigenvectors are only valid under assumptions on the input that JAX cannot check (see the enable_eigvec_derivs argument to jax.lax.linalg.eig). Pass enable_eigvec_derivs=True to jax.lax.linalg.eig to opt in. See https://github.com/jax-ml/jax/issues/2748 for discussion."
wordings:
  - "The derivatives of non-symmetric eigenvectors are not supported. Only first-order derivatives of eigenvalues are supported. See https://github.com/jax-ml/jax/issues/2748 for discussion."
  - "The derivatives of non-symmetric eigenvectors are not supported. Only first-order derivatives of eigenvalues are supported. See {url} for discussion."
  - "The derivatives of eigenvectors are not implemented, only eigenvalues. See {url} for discussion."
errorClass: NotImplementedError
symptoms:
  - gradient through eig fails
  - cannot backpropagate through an eigendecomposition of a general matrix
  - grad of jnp.linalg.eig does not work
documentation: >-
  Eigenvectors of a general matrix are defined only up to scale and phase, and their derivative
  breaks down at repeated eigenvalues, so JAX does not compute it by default. `jnp.linalg.eig`
  triggers this even if you throw the eigenvectors away.
triggerScenarios: >-
  Calling `jnp.linalg.eig` for its eigenvalues alone. Using it on a symmetric matrix. Taking second
  derivatives of eigenvalues, which involve the eigenvectors.
solutions:
  - >-
    If you need only the eigenvalues, call `jnp.linalg.eigvals`, which has first derivatives.
  - >-
    For a symmetric or Hermitian matrix, call `jnp.linalg.eigh`, whose eigenvectors are
    differentiable while the eigenvalues are distinct.
  - >-
    In JAX 0.10.2 and later, call `jax.lax.linalg.eig(a, compute_left_eigenvectors=False,
    enable_eigvec_derivs=True)`. You are responsible for the eigenvalues being distinct, and the
    loss should not depend on each vector's phase.
exampleFix: |
  import jax
  import jax.numpy as jnp

  matrix = jnp.array([[2.0, 1.0], [0.0, 3.0]])

  # before
  jax.grad(lambda a: jnp.linalg.eig(a)[0].real.max())(matrix)

  # after
  slope = jax.grad(lambda a: jnp.linalg.eigvals(a).real.max())(matrix)
  assert jnp.allclose(slope, jnp.array([[0.0, 0.0], [1.0, 1.0]]), atol=1e-5)
tags: [autodiff, linalg]
backgroundTag: not-differentiable

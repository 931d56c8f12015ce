id: gradient-of-svd-or-eigh-is-nan
repo: jax-ml/jax
slug: gradient-of-svd-or-eigh-is-nan
writtenBy: model
title: The gradient through an SVD or an eigendecomposition is NaN
symptoms:
  - grad of jnp.linalg.eigh is nan
  - svd backward pass gives nan or inf
  - degenerate eigenvalues break autodiff
  - nan gradient at the identity matrix
  - repeated or zero singular values give nan derivatives
  - Procrustes, PCA or whitening layer has nan gradients
  - backprop through eigenvectors or singular vectors gives huge values
  - grads blow up when two eigenvalues are close
  - matrix square root has a nan derivative
  - low-rank or symmetric matrix gives inf gradients
  - nuclear norm or polar decomposition has nan grads
documentation: >-
  The derivative of an eigenvector or a singular vector divides by the gaps between the eigenvalues or singular
  values, so a repeated value gives NaN. This happens even when your final result is smooth there. Adding a multiple
  of the identity does not help `eigh`, because it leaves every gap as it was.
diagnostic:
  text: >-
    Run this on the matrix that is decomposed, with `jnp.linalg.eigvalsh` for the first line if you use `eigh`. A
    gap of 0 breaks the derivatives of the vectors, and a tiny gap makes them inaccurate. A value of 0 breaks a root
    or a log taken afterwards.
  setup: |
    import jax.numpy as jnp

    matrix = jnp.diag(jnp.array([3.0, 1.0, 1.0]))
  code: |
    values = jnp.sort(jnp.linalg.svd(matrix, compute_uv=False))
    print("values", values)
    print("smallest gap", jnp.diff(values).min(), "smallest magnitude", jnp.abs(values).min())
solutions:
  - cause: >-
      A function of a matrix, such as its exponential or inverse, is built from eigenvectors at a repeated
      eigenvalue.
    sign: >-
      The smallest gap is 0, and the code has the form `(v * f(w)) @ v.T`.
    fix: >-
      Call a routine that needs no eigenvectors, such as `jax.scipy.linalg.expm`, `jnp.linalg.solve` or
      `jnp.linalg.matrix_power`. To whiten data, a Cholesky factor does the job, up to a rotation. Other functions
      need a `jax.custom_jvp` for the whole matrix function, unless the eigenvalues from `jnp.linalg.eigvalsh` are
      enough.
    example: |
      import jax
      import jax.numpy as jnp

      a = jnp.zeros((2, 2))

      # before
      def exponential(a):
          w, v = jnp.linalg.eigh(a)
          return (v * jnp.exp(w)) @ v.T

      grad = jax.grad(lambda a: exponential(a).sum())(a)
      assert jnp.allclose(grad, 1.0), f"the gradient is {grad.tolist()}"

      # after
      grad = jax.grad(lambda a: jax.scipy.linalg.expm(a).sum())(a)
      assert jnp.allclose(grad, 1.0), f"the gradient is {grad.tolist()}"
  - cause: >-
      Only the leading vector is used, but values that you discard are repeated, as the zeros of a low-rank matrix
      are.
    sign: >-
      The smallest gap is 0, while the largest value stands apart.
    fix: >-
      Compute that vector by power iteration, which never touches the other gaps. It finds the eigenvalue of largest
      magnitude, provided that the start is not orthogonal to its vector, and needs more steps the closer the next
      one is. If the wanted value is itself repeated, its vector has no derivative.
    example: |
      import jax
      import jax.numpy as jnp

      a = jnp.diag(jnp.array([2.0, 0.0, 0.0]))

      def slope(leading):
          return jax.grad(lambda a: leading(a)[0] * leading(a)[1])(a)

      # before
      grad = slope(lambda a: jnp.linalg.eigh(a)[1][:, -1])
      assert jnp.isclose(grad[0, 1], 0.25), f"the derivative is {grad[0, 1]}"

      # after
      def leading(a):
          def step(_, v):
              v = (a + a.T) @ v
              return v / jnp.linalg.norm(v)

          return jax.lax.fori_loop(0, 30, step, jnp.ones(len(a)))

      grad = slope(leading)
      assert jnp.isclose(grad[0, 1], 0.25), f"the derivative is {grad[0, 1]}"
  - cause: >-
      The nearest orthogonal matrix is computed as `u @ vt` from a matrix with equal singular values, such as a
      rotation.
    sign: >-
      All the singular values are the same, often at initialization.
    fix: >-
      Compute it with the Newton iteration `x = (x + jnp.linalg.inv(x).T) / 2`, which is smooth there. The matrix
      must be square and invertible, and takes more steps when its singular values are far from 1.
    example: |
      import jax
      import jax.numpy as jnp

      a = jnp.eye(2)

      # before
      def orthogonalize(x):
          u, _, vt = jnp.linalg.svd(x, full_matrices=False)
          return u @ vt

      grad = jax.grad(lambda a: orthogonalize(a)[0, 1])(a)
      assert jnp.allclose(grad, jnp.array([[0.0, 0.5], [-0.5, 0.0]])), f"the gradient is {grad.tolist()}"

      # after
      def orthogonalize(x):
          return jax.lax.fori_loop(0, 10, lambda _, x: (x + jnp.linalg.inv(x).T) / 2, x)

      grad = jax.grad(lambda a: orthogonalize(a)[0, 1])(a)
      assert jnp.allclose(grad, jnp.array([[0.0, 0.5], [-0.5, 0.0]])), f"the gradient is {grad.tolist()}"
  - cause: >-
      Singular values are computed as square roots of the eigenvalues of `a.T @ a`, and one of them is 0.
    sign: >-
      The smallest magnitude is 0, and `jnp.sqrt` follows the decomposition.
    fix: >-
      Get them directly from `jnp.linalg.svd(a, compute_uv=False)`. Their first derivatives are finite even when
      they repeat. At a singular value of 0 you get one of several valid subgradients.
    example: |
      import jax
      import jax.numpy as jnp

      a = jnp.diag(jnp.array([2.0, 0.0]))

      # before
      grad = jax.grad(lambda a: jnp.sqrt(jnp.linalg.eigvalsh(a.T @ a)).sum())(a)
      assert jnp.allclose(grad[0], jnp.array([1.0, 0.0])), f"the first row of the gradient is {grad[0]}"

      # after
      grad = jax.grad(lambda a: jnp.linalg.svd(a, compute_uv=False).sum())(a)
      assert jnp.allclose(grad[0], jnp.array([1.0, 0.0])), f"the first row of the gradient is {grad[0]}"
references:
  - https://github.com/jax-ml/jax/issues/2311
  - https://github.com/jax-ml/jax/issues/8732
tags: [linalg, autodiff, numerics]
backgroundTag: nan-or-inf

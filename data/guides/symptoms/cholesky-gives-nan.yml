id: cholesky-gives-nan
repo: jax-ml/jax
slug: cholesky-gives-nan
writtenBy: model
title: The Cholesky factor is NaN
symptoms:
  - jnp.linalg.cholesky returns nan with no LinAlgError
  - cho_factor or cho_solve gives nan
  - Gaussian process kernel matrix gives a nan likelihood
  - multivariate_normal samples are nan
  - cholesky works in numpy but not in jax
  - nearly singular covariance gives a nan factor
  - GP posterior or marginal likelihood is nan
  - Kalman filter covariance turns nan
  - jitter of 1e-10 does not help in float32
  - learned covariance gives nan after some updates
  - duplicate points make the Gram matrix factor nan
documentation: >-
  JAX returns NaN for a matrix that is not positive definite, where NumPy and SciPy raise `LinAlgError`. A matrix
  that is positive definite on paper can fail too, when its smallest eigenvalue is lost in float32 rounding.
diagnostic:
  text: >-
    Run this on the matrix that you factor, outside `jax.jit`. A ratio within about 1e-6 of 0 means that the matrix
    is singular as far as float32 can tell. A clearly negative ratio means that it is built wrongly, and a matrix
    that is not finite went wrong earlier.
  setup: |
    import jax.numpy as jnp
    import numpy as np

    matrix = jnp.array([[1.0, 2.0], [2.0, 1.0]])
  code: |
    a = np.asarray(matrix, np.float64)
    print("dtype", matrix.dtype, "finite", np.isfinite(a).all(), "symmetric", np.allclose(a, a.T))
    if np.isfinite(a).all():
        eigenvalues = np.linalg.eigvalsh((a + a.T) / 2)
        print(f"smallest / largest eigenvalue: {eigenvalues[0] / eigenvalues[-1]:.1e}")
solutions:
  - cause: >-
      A kernel matrix is nearly singular, because its points are close together or repeated.
    sign: >-
      The eigenvalue ratio is almost 0.
    fix: >-
      Add jitter to the diagonal, as in `K + 1e-4 * jnp.eye(n)` for a kernel with a variance of 1. It acts as extra
      observation noise, so use the smallest amount that works and scale it with the diagonal.
    example: |
      import jax.numpy as jnp

      x = jnp.linspace(0.0, 1.0, 50)
      K = jnp.exp(-0.5 * (x[:, None] - x) ** 2)

      # before
      L = jnp.linalg.cholesky(K)
      assert jnp.allclose(L @ L.T, K, atol=2e-4), f"L @ L.T is off by {jnp.abs(L @ L.T - K).max()}"

      # after
      L = jnp.linalg.cholesky(K + 1e-4 * jnp.eye(50))
      assert jnp.allclose(L @ L.T, K, atol=2e-4), f"L @ L.T is off by {jnp.abs(L @ L.T - K).max()}"
  - cause: >-
      The code comes from NumPy with a jitter such as `1e-10`, which float32 rounds away.
    sign: >-
      The dtype is `float32`, and the same code works in NumPy.
    fix: >-
      Call `jax.config.update("jax_enable_x64", True)` at start-up, before building the matrix. Arrays then take
      twice the memory, and many accelerators are much slower with them. Casting a finished float32 matrix does not
      restore its digits.
    example: |
      import jax
      import jax.numpy as jnp

      def error():
          x = jnp.linspace(0.0, 1.0, 50)
          K = jnp.exp(-0.5 * (x[:, None] - x) ** 2) + 1e-10 * jnp.eye(50)
          L = jnp.linalg.cholesky(K)
          return jnp.abs(L @ L.T - K).max()

      # before
      off = error()
      assert off < 1e-12, f"L @ L.T is off by {off}"

      # after
      jax.config.update("jax_enable_x64", True)
      off = error()
      assert off < 1e-12, f"L @ L.T is off by {off}"
  - cause: >-
      The entries of a covariance are trained directly, and an update makes it indefinite.
    sign: >-
      The ratio is clearly negative, after some steps that worked.
    fix: >-
      Train a triangular factor `L` with a positive diagonal, and use `L @ L.T` as the covariance. `jnp.tril(p, -1)
      + jnp.diag(jnp.exp(jnp.diag(p)))` makes one from any square `p`. Saved parameters must be converted to the new
      form.
    example: |
      import jax
      import jax.numpy as jnp

      sample_cov = jnp.array([[1.0, 0.99], [0.99, 1.0]])

      def fit(to_cov, start):
          def loss(p):
              L = jnp.linalg.cholesky(to_cov(p))
              return 2 * jnp.log(jnp.diag(L)).sum() + jnp.trace(jax.scipy.linalg.cho_solve((L, True), sample_cov))

          return to_cov(jax.lax.fori_loop(0, 3000, lambda _, p: p - 0.005 * jax.grad(loss)(p), start))

      # before
      cov = fit(lambda p: p, jnp.eye(2))
      assert jnp.allclose(cov, sample_cov, atol=0.01), f"the covariance is {cov.tolist()}"

      # after
      def to_cov(p):
          L = jnp.tril(p, -1) + jnp.diag(jnp.exp(jnp.diag(p)))
          return L @ L.T

      cov = fit(to_cov, jnp.zeros((2, 2)))
      assert jnp.allclose(cov, sample_cov, atol=0.01), f"the covariance is {cov.tolist()}"
  - cause: >-
      `jax.random.multivariate_normal` gets a covariance that really is singular, and factors it by Cholesky by
      default.
    sign: >-
      The ratio is 0 or almost 0, and some variables are exact combinations of others.
    fix: >-
      Pass `method="svd"`, which accepts a positive semidefinite matrix. It is slower and draws different samples
      from the same key. It does not reject an indefinite matrix, so check the ratio first.
    example: |
      import jax
      import jax.numpy as jnp

      cov = jnp.ones((2, 2))  # the two variables are always equal
      key = jax.random.key(0)

      # before
      x = jax.random.multivariate_normal(key, jnp.zeros(2), cov, (4000,))
      assert jnp.allclose(jnp.cov(x.T), cov, atol=0.1), f"the samples have the covariance {jnp.cov(x.T).tolist()}"

      # after
      x = jax.random.multivariate_normal(key, jnp.zeros(2), cov, (4000,), method="svd")
      assert jnp.allclose(jnp.cov(x.T), cov, atol=0.1), f"the samples have the covariance {jnp.cov(x.T).tolist()}"
references:
  - https://github.com/jax-ml/jax/issues/775
  - https://github.com/jax-ml/jax/issues/14345
tags: [linalg, numerics]
backgroundTag: nan-or-inf

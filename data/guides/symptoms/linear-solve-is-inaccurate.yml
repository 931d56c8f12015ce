id: linear-solve-is-inaccurate
repo: jax-ml/jax
slug: linear-solve-is-inaccurate
writtenBy: model
title: A linear solve returns an inaccurate or wrong solution
symptoms:
  - jnp.linalg.solve or inv gives a wrong answer
  - A @ x does not equal b
  - huge values and no LinAlgError for a singular matrix
  - cg, gmres or bicgstab does not converge and info is None
  - least squares coefficients are far off
  - inverse times matrix is not the identity
  - solution is worse than SciPy's
  - ill-conditioned system gives garbage in float32
  - normal equations give wrong regression weights
  - conjugate gradient leaves a large residual
  - iterative solver stalls or returns zeros
documentation: >-
  JAX's linear solvers return an array even when they fail: `jnp.linalg.solve` does not raise for a singular matrix,
  and `cg` and `gmres` do not report convergence. A solve can also lose as many digits as the condition number has,
  and float32 starts with only seven.
diagnostic:
  text: >-
    Run this on the matrix `a`, the right-hand side `b` and your solution `x`. A condition number above about 1e5
    leaves few correct digits in float32, even when the residual is tiny. A large residual with a small condition
    number means that the solver did not converge.
  setup: |
    import jax.numpy as jnp
    import numpy as np

    i = jnp.arange(6.0)
    a = 1 / (i[:, None] + i + 1)
    b = a @ jnp.ones(6)
    x = jnp.linalg.solve(a, b)
  code: |
    a64, b64, x64 = (np.asarray(v, np.float64) for v in (a, b, x))
    residual = np.linalg.norm(a64 @ x64 - b64) / np.linalg.norm(b64)
    print("relative residual below 1e-4:", residual < 1e-4)
    print(f"condition number {np.linalg.cond(a64):.0e}")
    print("symmetric:", np.allclose(a64, a64.T))
solutions:
  - cause: >-
      The matrix is too ill-conditioned for float32.
    sign: >-
      The residual is small, and the condition number is above about 1e5.
    fix: >-
      Enable float64 with `jax.config.update("jax_enable_x64", True)` before the matrix is built. Casting a finished
      float32 matrix keeps its rounding errors. Adding a multiple of the identity also steadies the solve, but it
      solves a different problem.
    example: |
      import jax
      import jax.numpy as jnp

      def solve():
          i = jnp.arange(7.0)
          a = 1 / (i[:, None] + i + 1)
          return jnp.linalg.solve(a, a @ jnp.ones(7))

      # before
      error = abs(solve() - 1).max()
      assert error < 1e-4, f"the solution is off by {error:.1g}"

      # after
      jax.config.update("jax_enable_x64", True)
      error = abs(solve() - 1).max()
      assert error < 1e-4, f"the solution is off by {error:.1g}"
  - cause: >-
      A least squares fit goes through `x.T @ x`, which squares the condition number.
    sign: >-
      The matrix is a product `x.T @ x`, and `x` itself is far better conditioned.
    fix: >-
      Call `jnp.linalg.lstsq(x, y)` on the original matrix. It uses a singular value decomposition, which costs more.
      Centring and scaling the columns helps either method.
    example: |
      import jax.numpy as jnp

      t = jnp.linspace(100.0, 101.0, 20)
      x = jnp.stack([jnp.ones(20), t], axis=1)
      y = 3.0 + 0.5 * t

      # before
      w = jnp.linalg.solve(x.T @ x, x.T @ y)
      assert jnp.allclose(w, jnp.array([3.0, 0.5]), atol=0.01), f"the coefficients are {w}, not 3 and 0.5"

      # after
      w = jnp.linalg.lstsq(x, y)[0]
      assert jnp.allclose(w, jnp.array([3.0, 0.5]), atol=0.01), f"the coefficients are {w}, not 3 and 0.5"
  - cause: >-
      The matrix is singular, for example because one column is a combination of the others.
    sign: >-
      The condition number is 1e7 or more, and the solution is huge, infinite or NaN, or changes with the precision.
    fix: >-
      Use `jnp.linalg.lstsq(a, b)`, which returns the least squares solution of smallest norm. If the system has no
      exact solution, a residual remains. Removing the redundant unknown, or adding the missing constraint, mends the
      matrix itself.
    example: |
      import jax.numpy as jnp

      a = jnp.array([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]) / 10
      b = jnp.array([1.0, 0.0, 0.0])
      best = jnp.array([-115.0, -10.0, 95.0]) / 18  # the exact least squares solution

      # before
      x = jnp.linalg.solve(a, b)
      assert jnp.allclose(x, best, atol=1e-3), f"the solution is {x}"

      # after
      x = jnp.linalg.lstsq(a, b)[0]
      assert jnp.allclose(x, best, atol=1e-3), f"the solution is {x}"
  - cause: >-
      `cg` is used on a matrix that is not symmetric and positive definite.
    sign: >-
      The residual is large, and the last line is `symmetric: False`.
    fix: >-
      Use `gmres` or `bicgstab` from `jax.scipy.sparse.linalg`, which accept general matrices. They do not report
      failure either, so keep checking the residual.
    example: |
      import jax
      import jax.numpy as jnp

      a = jnp.array([[2.0, 3.0], [-1.0, 2.0]])
      b = a @ jnp.ones(2)

      # before
      x, _ = jax.scipy.sparse.linalg.cg(a, b)
      assert jnp.allclose(x, 1.0, atol=1e-3), f"the solution is {x}, not all ones"

      # after
      x, _ = jax.scipy.sparse.linalg.gmres(a, b)
      assert jnp.allclose(x, 1.0, atol=1e-3), f"the solution is {x}, not all ones"
  - cause: >-
      `gmres` stagnates, because it restarts after 20 steps by default.
    sign: >-
      The residual is large although the condition number is small, and a higher `maxiter` does not help.
    fix: >-
      Raise `restart`, if need be up to the size of the system. Each further step stores one more vector. A
      preconditioner `M` can lower the number needed, and a small system is better served by `jnp.linalg.solve`.
    example: |
      import jax
      import jax.numpy as jnp

      a = jnp.roll(jnp.eye(30), 1, axis=0)
      b = jnp.zeros(30).at[0].set(1.0)

      # before
      x, _ = jax.scipy.sparse.linalg.gmres(a, b)
      assert jnp.allclose(a @ x, b, atol=1e-4), f"the residual is {jnp.linalg.norm(a @ x - b):.2f}"

      # after
      x, _ = jax.scipy.sparse.linalg.gmres(a, b, restart=30)
      assert jnp.allclose(a @ x, b, atol=1e-4), f"the residual is {jnp.linalg.norm(a @ x - b):.2f}"
references:
  - https://github.com/jax-ml/jax/issues/15837
  - https://github.com/jax-ml/jax/issues/6490
tags: [linalg, numerics, solvers]
backgroundTag: wrong-numbers

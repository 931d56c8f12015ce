id: second-derivative-is-nan
repo: jax-ml/jax
slug: second-derivative-is-nan
writtenBy: model
title: The second derivative is NaN although the gradient is finite
symptoms:
  - jax.hessian returns nan
  - grad of grad is nan at zero
  - Laplacian is nan in a PINN
  - Hessian-vector product gives nan
  - Newton step or Laplace approximation is nan
  - higher-order derivatives are not a number
  - curvature is nan where two points coincide
  - force gradient or PDE residual is nan at the origin
  - polynomial with array exponents has a nan Hessian
  - double backprop or a gradient penalty gives nan
  - Hessian of eigenvalues is nan at the identity
documentation: >-
  A second derivative differentiates the code of the first, which can be singular where the function itself is not.
  Each order lowers a power by one, and brings in terms that the gradient did not need.
diagnostic:
  text: >-
    Run this on a scalar function at the point that fails. If the gradient is already not finite, cure that first.
    If a nearby point works, the point itself is special: look for an exact 0 or for equal eigenvalues.
  setup: |
    import jax
    import jax.numpy as jnp

    x = jnp.zeros(2)

    def f(x):
        return jnp.sum(x**2) ** 1.5
  code: |
    nearby = x + 0.01 * jax.random.normal(jax.random.key(0), jnp.shape(x))
    orders = {"gradient": jax.grad(f), "hessian": jax.hessian(f), "reverse twice": jax.jacrev(jax.grad(f))}
    for name, d in orders.items():
        print(f"{name}: finite here {jnp.isfinite(d(x)).all()}, nearby {jnp.isfinite(d(nearby)).all()}")
solutions:
  - cause: >-
      A squared distance is raised to a power between 1 and 2, and the distance is 0.
    sign: >-
      The Hessian fails only where two points coincide, and the code has a power such as `r2 ** 1.5`.
    fix: >-
      Handle that point separately, with one `jnp.where` that gives the power a base of 1 and another that sets the
      result to 0. This is right when the true second derivative is 0 there, as for the cube of a distance. The
      distance itself has none at 0, and must be smoothed with `jnp.sqrt(r2 + eps)`.
    example: |
      import jax
      import jax.numpy as jnp

      centers = jnp.array([0.0, 1.0])

      # before
      def f(x):
          r2 = (x - centers) ** 2
          return (r2**1.5).sum()

      second = jax.hessian(f)(0.0)
      assert jnp.isclose(second, 6.0), f"the second derivative is {second}"

      # after
      def f(x):
          r2 = (x - centers) ** 2
          return jnp.where(r2 > 0, jnp.where(r2 > 0, r2, 1.0) ** 1.5, 0.0).sum()

      second = jax.hessian(f)(0.0)
      assert jnp.isclose(second, 6.0), f"the second derivative is {second}"
  - cause: >-
      A polynomial is written with an array of exponents, so differentiating it at 0 reaches 0 times a negative
      power of 0.
    sign: >-
      The Hessian fails only at 0, and the code has `x ** jnp.arange(n)` or a float exponent such as `x ** 1.0`.
    fix: >-
      Evaluate it with `jnp.polyval`, which only multiplies and adds. It takes the highest coefficient first, so
      reverse yours. For a single power, write the exponent as a Python integer.
    example: |
      import jax
      import jax.numpy as jnp

      coefficients = jnp.array([1.0, 2.0, 3.0])

      # before
      second = jax.hessian(lambda x: coefficients @ x ** jnp.arange(3))(0.0)
      assert second == 6.0, f"the second derivative is {second}"

      # after
      second = jax.hessian(lambda x: jnp.polyval(coefficients[::-1], x))(0.0)
      assert second == 6.0, f"the second derivative is {second}"
  - cause: >-
      The function uses eigenvalues, whose second derivatives need those of the eigenvectors, and two eigenvalues
      are equal.
    sign: >-
      The Hessian fails at a matrix such as the identity, and the code calls `jnp.linalg.eigvalsh`.
    fix: >-
      Rewrite the function without eigenvalues: `jnp.linalg.slogdet` gives the sum of their logs, and `jnp.trace` of
      a matrix power gives the sum of their powers. The value is the same for a positive definite matrix.
    example: |
      import jax
      import jax.numpy as jnp

      def matrix(t):
          return jnp.array([[1.0, t], [t, 1.0]])

      # before
      second = jax.hessian(lambda t: jnp.log(jnp.linalg.eigvalsh(matrix(t))).sum())(0.0)
      assert jnp.isclose(second, -2.0), f"the second derivative is {second}"

      # after
      second = jax.hessian(lambda t: jnp.linalg.slogdet(matrix(t))[1])(0.0)
      assert jnp.isclose(second, -2.0), f"the second derivative is {second}"
  - cause: >-
      A `jax.custom_jvp` rule protects the first derivative, but the rule itself hides a division by 0 behind
      `jnp.where`.
    sign: >-
      Reverse mode applied twice fails at the special point, while `jax.hessian` may work.
    fix: >-
      Give the rejected branch inside the rule a safe input, such as `jnp.where(small, 1.0, x)`. The branch that is
      taken must be a Taylor series with enough terms, because a constant would make the next derivative 0.
    example: |
      import jax
      import jax.numpy as jnp

      def make_sinc(safe):
          sinc = jax.custom_jvp(lambda x: jnp.sinc(x / jnp.pi))

          @sinc.defjvp
          def rule(primals, tangents):
              (x,), (t,) = primals, tangents
              small = jnp.abs(x) < 0.05
              y = safe(small, x)
              return sinc(x), t * jnp.where(small, -x / 3, (y * jnp.cos(y) - jnp.sin(y)) / y**2)

          return sinc

      # before
      second = jax.grad(jax.grad(make_sinc(lambda small, x: x)))(0.0)
      assert jnp.isclose(second, -1 / 3), f"the second derivative is {second}"

      # after
      second = jax.grad(jax.grad(make_sinc(lambda small, x: jnp.where(small, 1.0, x))))(0.0)
      assert jnp.isclose(second, -1 / 3), f"the second derivative is {second}"
references:
  - https://github.com/chaobrain/saiunit/pull/114
tags: [autodiff, numerics]
backgroundTag: nan-or-inf

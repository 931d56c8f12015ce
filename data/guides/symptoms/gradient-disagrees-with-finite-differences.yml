id: gradient-disagrees-with-finite-differences
repo: jax-ml/jax
slug: gradient-disagrees-with-finite-differences
writtenBy: model
title: The gradient disagrees with finite differences
symptoms:
  - jax.grad does not match the numerical gradient
  - check_grads numerical and analytic values differ
  - gradcheck fails in jax
  - autodiff result differs from scipy approx_fprime
  - jacfwd and jacrev agree but finite differences do not
  - derivative is wrong at exactly zero
  - numerical derivative is noisy or zero with a small step
  - backprop and central differences give other numbers
  - grads are off at the kink of relu or abs
  - gradient check differs with dropout or stop_gradient
  - analytic slope is 0 at a special case of jnp.where
documentation: >-
  `jax.grad` differentiates the operations that ran at one point, while a finite difference compares values at two.
  They disagree when rounding or randomness swamps the difference, or when the function changes branch in between.
  In float32 the finite difference is often the wrong one.
diagnostic:
  text: >-
    Run this on a scalar function of one number, such as your loss along one direction. Estimates that get worse as
    the step shrinks point to rounding or randomness. If left and right settle on different values there is a kink,
    and if they settle on one value that is not the gradient, the code's derivative is wrong.
  setup: |
    import jax
    import jax.numpy as jnp

    x = jnp.array(1.0)

    def f(x):
        return 100.0 + x**2
  code: |
    print("gradient", jax.grad(f)(x), "repeatable", f(x) == f(x))
    for h in (1e-2, 1e-4, 1e-6):
        left, right = (f(x) - f(x - h)) / h, (f(x + h) - f(x)) / h
        print(f"step {h:g}: left {left:.3f}, right {right:.3f}")
solutions:
  - cause: >-
      The step is too small for float32, so the difference of the two values is mostly rounding error.
    sign: >-
      The estimates are close for large steps, and erratic or 0 for small ones.
    fix: >-
      Run the check in float64, with `jax.config.update("jax_enable_x64", True)` before any array is made. If you
      must stay in float32, use a central difference with a step near 1e-2 times the scale of the input, and a loose
      tolerance.
    example: |
      import jax
      import jax.numpy as jnp

      def f(x):
          return 100.0 + jnp.sin(x)

      def both(h=1e-6):
          x = jnp.array(1.0)
          return jax.grad(f)(x), (f(x + h) - f(x - h)) / (2 * h)

      # before
      grad, estimate = both()
      assert abs(grad - estimate) < 1e-6, f"the gradient is {grad:.4f} and the estimate {estimate:.4f}"

      # after
      jax.config.update("jax_enable_x64", True)
      grad, estimate = both()
      assert abs(grad - estimate) < 1e-6, f"the gradient is {grad:.4f} and the estimate {estimate:.4f}"
  - cause: >-
      The check is made at a kink of `abs`, ReLU, `maximum` or `clip`, where JAX picks one slope by convention.
    sign: >-
      The left and right estimates settle on different values.
    fix: >-
      Check at a point that is further from every kink than the step, for example with random inputs in place of
      zeros. The function needs no change. At 0, JAX gives `jax.nn.relu` a slope of 0, `jnp.maximum(x, 0)` one of
      0.5 and `jnp.abs` one of 1.
    example: |
      import jax
      import jax.numpy as jnp

      def both(x, h=1e-2):
          return jax.grad(jnp.abs)(x), (jnp.abs(x + h) - jnp.abs(x - h)) / (2 * h)

      # before
      grad, estimate = both(0.0)
      assert abs(grad - estimate) < 1e-3, f"the gradient is {grad} and the estimate {estimate}"

      # after
      grad, estimate = both(0.3)
      assert abs(grad - estimate) < 1e-3, f"the gradient is {grad} and the estimate {estimate}"
  - cause: >-
      Each evaluation draws new random numbers, as a module with dropout does.
    sign: >-
      The diagnostic prints `repeatable False`, and the estimates grow as the step shrinks.
    fix: >-
      Use the same key in every evaluation, or switch dropout off with `model.eval()` in NNX. The check then covers
      one fixed draw of the noise.
    example: |
      import jax

      keys = iter(jax.random.split(jax.random.key(0), 3))

      def both(get_key, h=1e-2):
          def f(w):
              return w * jax.random.normal(get_key())

          return jax.grad(f)(1.0), (f(1.0 + h) - f(1.0 - h)) / (2 * h)

      # before
      grad, estimate = both(lambda: next(keys))
      assert abs(grad - estimate) < 1e-3, f"the gradient is {grad:.2f} and the estimate {estimate:.2f}"

      # after
      grad, estimate = both(lambda: jax.random.key(0))
      assert abs(grad - estimate) < 1e-3, f"the gradient is {grad:.2f} and the estimate {estimate:.2f}"
  - cause: >-
      A special case returns a constant at one point, so the value is right there but the derivative is 0.
    sign: >-
      Left and right agree with each other, and the gradient is wrong only at that point.
    fix: >-
      Return the first terms of the Taylor series in that branch, such as `1 + x / 2` for `expm1(x) / x`. Here the
      gradient really was wrong. Each higher derivative that you take needs one more term.
    example: |
      import jax
      import jax.numpy as jnp

      def both(near_zero, h=1e-2):
          def f(x):
              safe = jnp.where(x == 0, 1.0, x)
              return jnp.where(x == 0, near_zero(x), jnp.expm1(safe) / safe)

          return jax.grad(f)(0.0), (f(h) - f(-h)) / (2 * h)

      # before
      grad, estimate = both(lambda x: 1.0)
      assert abs(grad - estimate) < 1e-3, f"the gradient is {grad} and the estimate {estimate:.3f}"

      # after
      grad, estimate = both(lambda x: 1 + x / 2)
      assert abs(grad - estimate) < 1e-3, f"the gradient is {grad} and the estimate {estimate:.3f}"
  - cause: >-
      A `jax.lax.stop_gradient` or a custom rule hides part of the dependence, which finite differences still see.
    sign: >-
      The estimates settle on one value, and the gradient differs from it at ordinary points too.
    fix: >-
      Remove the `stop_gradient` if you want the true derivative. If it is deliberate, pass the stopped quantity in
      as a separate argument and hold it fixed in the check.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([1.0, 3.0])

      def both(total, h=1e-2):
          def f(t):
              y = x.at[0].add(t)
              return y[0] / total(y)

          return jax.grad(f)(0.0), (f(h) - f(-h)) / (2 * h)

      # before
      grad, estimate = both(lambda y: jax.lax.stop_gradient(y.sum()))
      assert abs(grad - estimate) < 1e-3, f"the gradient is {grad} and the estimate {estimate:.4f}"

      # after
      grad, estimate = both(lambda y: y.sum())
      assert abs(grad - estimate) < 1e-3, f"the gradient is {grad} and the estimate {estimate:.4f}"
references:
  - https://github.com/jax-ml/jax/issues/29111
tags: [autodiff, numerics, debugging]
backgroundTag: wrong-gradient

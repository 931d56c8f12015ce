id: complex-gradient-points-the-wrong-way
repo: jax-ml/jax
slug: complex-gradient-points-the-wrong-way
writtenBy: model
title: The gradient of a complex parameter points the wrong way
symptoms:
  - imaginary part of the gradient has the wrong sign
  - jax.grad returns the complex conjugate
  - complex gradient differs from PyTorch
  - loss increases with complex weights in optax
  - gradient descent on complex numbers diverges
  - vjp is not the adjoint of a complex operator
  - phase of a complex weight drifts away from the target
  - Wirtinger derivative has another convention
  - complex64 params get worse with SGD or Adam
  - holomorphic=True gives wrong grads
  - wavefunction or phase retrieval fit does not converge
documentation: >-
  For a real loss of `z = x + iy`, `jax.grad` returns `df/dx - i df/dy`, the conjugate of the direction of steepest
  ascent. PyTorch returns that direction itself, so an update copied from it moves the imaginary part uphill.
diagnostic:
  text: >-
    Run this on a real-valued loss and its complex parameters. The step that lowers the loss more is the right one,
    and your update must use it. If your function returns a complex value, or you call `jax.vjp` yourself, see the
    last two causes.
  setup: |
    import jax
    import jax.numpy as jnp

    params = jnp.array([1.0 + 2.0j])

    def loss_fn(z):
        return jnp.sum(jnp.abs(z) ** 2)
  code: |
    grads = jax.grad(loss_fn)(params)
    for name, direction in {"grad": grads, "conj(grad)": jax.tree.map(jnp.conj, grads)}.items():
        moved = jax.tree.map(lambda p, d: p - 1e-2 * d, params, direction)
        print(f"a step against {name} changes the loss by {loss_fn(moved) - loss_fn(params):+.2f}")
solutions:
  - cause: >-
      The update subtracts the gradient as it comes, by hand or through Optax, which does not conjugate it.
    sign: >-
      The real parts converge while the imaginary parts run away.
    fix: >-
      Conjugate the gradients before the update, with `jax.tree.map(jnp.conj, grads)`. Real leaves are unaffected.
      Storing the real and imaginary parts as two real arrays also works and needs no conjugate.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      target = 1.0 + 2.0j

      def fit(prepare):
          optimizer = optax.sgd(0.25)
          z = jnp.zeros((), jnp.complex64)
          state = optimizer.init(z)
          for _ in range(20):
              grads = jax.grad(lambda z: jnp.abs(z - target) ** 2)(z)
              updates, state = optimizer.update(prepare(grads), state)
              z = optax.apply_updates(z, updates)
          return complex(z)

      # before
      z = fit(lambda grads: grads)
      assert abs(z - target) < 1e-3, f"the parameter is {z:.0f}"

      # after
      z = fit(lambda grads: jax.tree.map(jnp.conj, grads))
      assert abs(z - target) < 1e-3, f"the parameter is {z:.0f}"
  - cause: >-
      The gradient is split into real and imaginary parts for a real optimizer, such as SciPy's, without changing
      the sign.
    sign: >-
      The derivatives for the imaginary parts are the negatives of their finite differences.
    fix: >-
      Use `-g.imag` as the derivative for the imaginary part. Or build the complex number inside the differentiated
      function, so that JAX returns real derivatives directly.
    example: |
      import jax
      import jax.numpy as jnp

      def loss(z):
          return jnp.abs(z) ** 2

      g = jax.grad(loss)(3.0 + 4.0j)

      # before
      slopes = jnp.array([g.real, g.imag])
      assert jnp.allclose(slopes, jnp.array([6.0, 8.0])), f"the slopes in x and y are {slopes}"

      # after
      slopes = jnp.array([g.real, -g.imag])
      assert jnp.allclose(slopes, jnp.array([6.0, 8.0])), f"the slopes in x and y are {slopes}"
  - cause: >-
      `jax.vjp` or `jax.linear_transpose` is used as the adjoint, but it applies the transpose without conjugating.
    sign: >-
      The result matches `A.T @ y` where you expect `A.conj().T @ y`.
    fix: >-
      Conjugate both the cotangent and the result: `vjp(y.conj())[0].conj()`. For a real operator and real vectors
      this changes nothing.
    example: |
      import jax
      import jax.numpy as jnp

      A = jnp.array([[1.0, 2.0j], [0.0, 1.0j]])
      y = jnp.array([1.0, 1.0j])
      _, vjp = jax.vjp(lambda x: A @ x, jnp.zeros(2, jnp.complex64))

      # before
      out = vjp(y)[0]
      assert jnp.allclose(out, A.conj().T @ y), f"the result is {out}, not {A.conj().T @ y}"

      # after
      out = vjp(y.conj())[0].conj()
      assert jnp.allclose(out, A.conj().T @ y), f"the result is {out}, not {A.conj().T @ y}"
  - cause: >-
      `holomorphic=True` was passed for a function that is not holomorphic, and JAX then differentiates only its
      real part.
    sign: >-
      The function returns a complex value and uses `conj`, `abs`, `real` or `imag`.
    fix: >-
      Drop `holomorphic=True` and differentiate the real quantity that you want to minimize, such as `jnp.abs(f(z))
      ** 2`. Conjugate that gradient as usual. For the full derivative, take `jax.jacfwd` with respect to the real
      and imaginary parts.
    example: |
      import jax
      import jax.numpy as jnp

      def residual(z):
          return jnp.conj(z) - 2.0j

      z = 1.0 + 0.0j

      # before
      grad = jax.grad(lambda z: residual(z) ** 2, holomorphic=True)(z)
      moved = z - 0.5 * grad.conj()
      assert jnp.abs(residual(moved)) < 1e-5, f"the residual after the step is {residual(moved)}"

      # after
      grad = jax.grad(lambda z: jnp.abs(residual(z)) ** 2)(z)
      moved = z - 0.5 * grad.conj()
      assert jnp.abs(residual(moved)) < 1e-5, f"the residual after the step is {residual(moved)}"
references:
  - https://github.com/jax-ml/jax/issues/9110
  - https://github.com/jax-ml/jax/issues/15872
tags: [autodiff, dtypes, optimizers]
backgroundTag: wrong-gradient

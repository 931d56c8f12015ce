id: jacobian-or-hessian-is-slow
repo: jax-ml/jax
slug: jacobian-or-hessian-is-slow
writtenBy: model
title: Computing a Jacobian or a Hessian is very slow
symptoms:
  - jax.hessian takes forever
  - jacrev is much slower than grad
  - jacfwd is slow with many parameters
  - per-sample Jacobian scales quadratically with batch size
  - jax.jacobian uses huge memory
  - second derivatives in a PINN are slow
  - full Jacobian of a batch is mostly zeros and takes ages
  - Hessian times vector is expensive
  - Gauss-Newton or Newton step is the bottleneck
  - per-example derivatives crawl
  - NTK or Laplacian computation is too heavy
documentation: >-
  `jax.jacfwd` costs about one pass of the function for each input value, and `jax.jacrev` one for each output
  value. `jax.jacobian` is `jacrev`, and `jax.hessian` builds an entry for every pair of inputs.
diagnostic:
  text: >-
    Run this on the function that you differentiate; it computes nothing. Compare the two sizes with the mode that
    you use, and check whether the batch size appears twice in the Jacobian's shape.
  setup: |
    import jax
    import jax.numpy as jnp

    x = jnp.ones(3)

    def f(x):
        return jnp.polyval(x, jnp.linspace(0.0, 1.0, 1000))
  code: |
    out = jax.eval_shape(f, x)
    print("inputs", x.size, "outputs", out.size)
    print("Jacobian", out.shape + x.shape, "Hessian", out.shape + x.shape * 2)
    print("fewer passes with", "jacfwd" if x.size <= out.size else "jacrev")
solutions:
  - cause: >-
      The mode does not suit the shape, such as `jax.jacobian` on a function with few inputs and many outputs.
    sign: >-
      The diagnostic names the mode that you are not using.
    fix: >-
      Use `jax.jacfwd` when there are fewer inputs than outputs, and `jax.jacrev` when there are fewer outputs. The
      values are the same, but forward mode cannot go through a `jax.custom_vjp` function.
    example: |
      import jax
      import jax.numpy as jnp

      basis, p = jnp.linspace(0.0, 1.0, 1500).reshape(500, 3), jnp.zeros(3)

      def curve(p):
          return jnp.tanh(basis @ p)

      def flops(f, *args):
          return int(jax.jit(f).lower(*args).compile().cost_analysis()["flops"])

      # before
      jacobian = jax.jacobian(curve)
      cost = flops(jacobian, p)
      assert jnp.allclose(jacobian(p), basis) and cost < 100_000, f"{cost:,} flops"

      # after
      jacobian = jax.jacfwd(curve)
      cost = flops(jacobian, p)
      assert jnp.allclose(jacobian(p), basis) and cost < 100_000, f"{cost:,} flops"
  - cause: >-
      The Jacobian is taken of a whole batch, so it includes the zero blocks between different examples.
    sign: >-
      The batch size appears twice in the Jacobian's shape.
    fix: >-
      Differentiate the function of one example and batch that, as in `jax.vmap(jax.jacfwd(f))`. This is right only
      if examples do not affect each other, which batch normalization in training mode breaks.
    example: |
      import jax
      import jax.numpy as jnp

      w, xs = jnp.arange(16.0).reshape(4, 4), jnp.zeros((64, 4))

      def f(x):
          return jnp.tanh(x @ w)

      def flops(f, *args):
          return int(jax.jit(f).lower(*args).compile().cost_analysis()["flops"])

      # before
      jacobians = lambda xs: jnp.einsum("bibj->bij", jax.jacfwd(f)(xs))
      cost = flops(jacobians, xs)
      assert jnp.allclose(jacobians(xs), w.T) and cost < 50_000, f"{cost:,} flops"

      # after
      jacobians = jax.vmap(jax.jacfwd(f))
      cost = flops(jacobians, xs)
      assert jnp.allclose(jacobians(xs), w.T) and cost < 50_000, f"{cost:,} flops"
  - cause: >-
      The whole matrix is built only to be multiplied by a vector.
    sign: >-
      The code has `jax.hessian(f)(x) @ v`, or the same with a Jacobian.
    fix: >-
      Compute the product directly, with `jax.jvp(jax.grad(f), (x,), (v,))[1]` for a Hessian and `jax.jvp` or
      `jax.vjp` for a Jacobian. To solve with a positive definite Hessian, give that product to
      `jax.scipy.sparse.linalg.cg`.
    example: |
      import jax
      import jax.numpy as jnp

      x, v = jnp.ones(300), jnp.arange(300.0)

      def f(x):
          return jnp.sum(x**4)

      def flops(f, *args):
          return int(jax.jit(f).lower(*args).compile().cost_analysis()["flops"])

      # before
      product = lambda x, v: jax.hessian(f)(x) @ v
      cost = flops(product, x, v)
      assert jnp.allclose(product(x, v), 12 * v) and cost < 10_000, f"{cost:,} flops"

      # after
      product = lambda x, v: jax.jvp(jax.grad(f), (x,), (v,))[1]
      cost = flops(product, x, v)
      assert jnp.allclose(product(x, v), 12 * v) and cost < 10_000, f"{cost:,} flops"
  - cause: >-
      The derivative is not jitted, so JAX differentiates the Python function again on every call.
    sign: >-
      The sizes are small, and a `print` in the function fires on each call.
    fix: >-
      Wrap the outermost transformation once, as in `jax.jit(jax.hessian(f))`, and reuse the result. Its first call
      is slower, because it compiles.
    example: |
      import jax
      import jax.numpy as jnp

      traces = []

      def f(x):
          traces.append(x)
          return jnp.sum(x**3)

      # before
      hessian = jax.hessian(f)
      values = [hessian(jnp.full(2, a))[0, 0].item() for a in (1.0, 2.0, 3.0)]
      assert values == [6, 12, 18] and len(traces) == 1, f"differentiated {len(traces)} times"

      # after
      hessian = jax.jit(jax.hessian(f))
      values = [hessian(jnp.full(2, a))[0, 0].item() for a in (1.0, 2.0, 3.0)]
      assert values == [6, 12, 18] and len(traces) == 1, f"differentiated {len(traces)} times"
tags: [autodiff, performance]
backgroundTag: slow-or-recompiling

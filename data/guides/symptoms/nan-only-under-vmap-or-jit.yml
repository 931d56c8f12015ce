id: nan-only-under-vmap-or-jit
repo: jax-ml/jax
slug: nan-only-under-vmap-or-jit
writtenBy: model
title: NaN appears only under jit or vmap
symptoms:
  - works without jit but gives nan when jitted
  - nan disappears with disable_jit
  - vmap returns nan but a for loop does not
  - batched version gives nan, single example is fine
  - debug_nans cannot find the operation
  - compiled function is nan and eager mode is correct
  - nan after replacing if with jnp.where
  - sqrt of a difference is nan only when compiled
  - large physical constants overflow once jitted
  - per-example normalization is nan when vectorized
  - nan vanishes when I debug step by step
documentation: >-
  `jax.jit` turns Python floats into float32 arrays and lets the compiler merge operations, so values can overflow
  or round differently. `jax.vmap` changes what one call sees. Code that is rewritten to suit either often computes
  branches that a Python `if` used to skip.
diagnostic:
  text: >-
    Run this with the function that is not jitted and the arguments that fail. If only the first line is free of
    NaN, the conversion of the arguments is at fault, and if only the last has NaN, the compiler is. If all three
    have NaN, look at what you changed in order to use `jit` or `vmap`.
  setup: |
    import jax
    import jax.numpy as jnp

    args = 1e30, 2e30

    def f(a, b):
        return a * a / (a * b)
  code: |
    arrays = jax.tree.map(jnp.asarray, args)
    print("as given: NaN", jnp.isnan(f(*args)).any())
    print("as JAX arrays: NaN", jnp.isnan(f(*arrays)).any())
    print("under jit: NaN", jnp.isnan(jax.jit(f)(*arrays)).any())
solutions:
  - cause: >-
      A Python `if` was replaced with `jnp.where` to allow tracing, and the branch that it used to skip now spoils
      the gradient.
    sign: >-
      The gradient of the rewritten function is NaN with or without the transformation.
    fix: >-
      Branch with `jax.lax.cond`, which keeps the other branch out of the gradient. Under `vmap` it still runs both
      branches, so it saves no time. Keeping `jnp.where` works too if you also give the rejected branch a valid
      input.
    example: |
      import jax
      import jax.numpy as jnp

      xs = jnp.array([-1.0, 4.0])

      # before
      def f(x):
          return jnp.where(x > 0, jnp.sqrt(x), 0.0)

      grads = jax.vmap(jax.grad(f))(xs)
      assert grads.tolist() == [0.0, 0.25], f"the gradients are {grads}"

      # after
      def f(x):
          return jax.lax.cond(x > 0, jnp.sqrt, jnp.zeros_like, x)

      grads = jax.vmap(jax.grad(f))(xs)
      assert grads.tolist() == [0.0, 0.25], f"the gradients are {grads}"
  - cause: >-
      Without `jit` the arithmetic ran on Python floats or NumPy arrays in float64, and in float32 it overflows or
      underflows.
    sign: >-
      The result is fine as given, and NaN as JAX arrays.
    fix: >-
      Rescale the quantities to be near 1, or turn on float64 with `jax.config.update("jax_enable_x64", True)`.
      Float32 reaches only from about 1e-38 to 3e38, which products in SI units easily leave. Float64 costs memory
      and speed.
    example: |
      import jax
      import jax.numpy as jnp

      def mass_ratio(a, b):
          return a * b / (a + b) ** 2

      # before
      ratio = jax.jit(mass_ratio)(2e30, 2e30)
      assert jnp.isclose(ratio, 0.25), f"the ratio is {ratio}"

      # after
      jax.config.update("jax_enable_x64", True)
      ratio = jax.jit(mass_ratio)(2e30, 2e30)
      assert jnp.isclose(ratio, 0.25), f"the ratio is {ratio}"
  - cause: >-
      The compiler fuses a multiplication with a subtraction, so a difference that was exactly 0 comes out slightly
      negative under a root.
    sign: >-
      Only the line for `jit` shows NaN, at entries where two terms should cancel.
    fix: >-
      Factor the difference, as in `(a - b) * (a + b)` for `a * a - b * b`, so that equal inputs give exactly 0.
      Where that is not possible, clamp the argument of the root with `jnp.maximum(v, 0.0)`, which mends the value
      but not its gradient. Whether operations are fused depends on the hardware.
    example: |
      import jax
      import jax.numpy as jnp

      a = b = jnp.array([0.1, 0.2, 0.3, 0.7])

      # before
      side = jax.jit(lambda a, b: jnp.sqrt(a * a - b * b))(a, b)
      assert (side == 0).all(), f"the result is {side}"

      # after
      side = jax.jit(lambda a, b: jnp.sqrt((a - b) * (a + b)))(a, b)
      assert (side == 0).all(), f"the result is {side}"
  - cause: >-
      A function that takes statistics over the batch is vmapped, so it sees one example with a spread of 0.
    sign: >-
      The function works on the whole batch, and divides by a `std` or a range.
    fix: >-
      Compute the statistics outside `jax.vmap`, or name the axis with `axis_name` and average over it with
      `jax.lax.pmean`. The examples then depend on each other again, as they did before.
    example: |
      import jax
      import jax.numpy as jnp

      rewards = jnp.array([1.0, 3.0])

      # before
      def standardize(r):
          centered = r - r.mean()
          return centered / jnp.sqrt((centered**2).mean())

      z = jax.vmap(standardize)(rewards)
      assert z.tolist() == [-1.0, 1.0], f"the result is {z}"

      # after
      def standardize(r):
          centered = r - jax.lax.pmean(r, "batch")
          return centered / jnp.sqrt(jax.lax.pmean(centered**2, "batch"))

      z = jax.vmap(standardize, axis_name="batch")(rewards)
      assert z.tolist() == [-1.0, 1.0], f"the result is {z}"
tags: [jit, vmap, numerics]
backgroundTag: nan-or-inf

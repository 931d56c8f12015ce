id: gradient-is-nan
repo: jax-ml/jax
slug: gradient-is-nan
writtenBy: model
title: The gradient is NaN although the loss is finite
symptoms:
  - jax.grad returns nan
  - forward pass is fine but the backward pass gives nan
  - grads contain nan with jnp.where
  - derivative of norm or sqrt at zero is nan
  - value_and_grad gives a normal value and nan gradients
  - parameters are nan after one update
  - backprop through distance or arccos is not a number
  - nan grads from std (standard deviation) when all values are equal
  - masked branch of where still poisons backprop
  - gradient of a pairwise distance or cosine similarity is nan
  - nanmean with missing targets gives nan gradients
  - inf or nan slope of a fractional power at 0
output: ["*grad nan", "*grads nan", "*gradient nan", "*gradients nan", "*grad_norm nan", "grad norm nan", "*gnorm nan"]
documentation: >-
  The chain rule multiplies the derivatives of all operations, and 0 times infinity or NaN is NaN. One operation
  with no finite derivative is therefore enough, even if the whole function is smooth or its result is masked out
  later.
diagnostic:
  text: >-
    Run this on the loss without `jax.jit`, which would hide its intermediate values. A failure in the forward pass
    means that NaN or infinity is computed and then masked, though a deliberate `-inf` also trips it. A failure only
    in the backward pass means that an operation has no finite derivative there: remove the `try` to see the
    traceback.
  setup: |
    import jax
    import jax.numpy as jnp

    params = jnp.zeros(3)

    def loss_fn(params):
        return jnp.linalg.norm(params) ** 2
  code: |
    for name, function in {"forward": loss_fn, "backward": jax.grad(loss_fn)}.items():
        try:
            with jax.debug_nans(True), jax.debug_infs(True):
                function(params)
            print(name, "is finite")
        except FloatingPointError:
            print(name, "makes NaN or infinity")
solutions:
  - cause: >-
      `jnp.sqrt`, `jnp.linalg.norm` or `jnp.std` is differentiated where its result is 0, as with zero biases or the
      distance from a point to itself.
    sign: >-
      Only the backward pass fails, and some norm, distance or spread is exactly 0.
    fix: >-
      Use `optax.safe_norm(x, 0.0)`, whose gradient at 0 is 0. If you square the norm anyway, write `jnp.sum(x**2)`.
      For a spread, use `jnp.sqrt(jnp.var(x) + eps)` or `jax.nn.standardize`, which shift the value a little. An
      epsilon added after the root does not help.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      points = jnp.array([[0.0, 0.0], [3.0, 4.0]])

      # before
      grad = jax.grad(lambda p: jnp.linalg.norm(p[:, None] - p, axis=-1).sum() / 2)(points)
      assert jnp.allclose(grad[1], jnp.array([0.6, 0.8])), f"the gradient is {grad[1]}"

      # after
      grad = jax.grad(lambda p: optax.safe_norm(p[:, None] - p, 0.0, axis=-1).sum() / 2)(points)
      assert jnp.allclose(grad[1], jnp.array([0.6, 0.8])), f"the gradient is {grad[1]}"
  - cause: >-
      `jnp.where` hides an invalid result, but the branch that it rejects is still differentiated.
    sign: >-
      The forward pass fails in the diagnostic, and a log, a root or a division stands inside `jnp.where`.
    fix: >-
      Add a second `jnp.where` on the input, so that the rejected branch gets a harmless value such as 1. The
      function's values do not change.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([-1.0, 4.0])

      # before
      def f(x):
          return jnp.where(x > 0, jnp.sqrt(x), 0.0).sum()

      grad = jax.grad(f)(x)
      assert jnp.allclose(grad, jnp.array([0.0, 0.25])), f"the gradient is {grad}"

      # after
      def f(x):
          return jnp.where(x > 0, jnp.sqrt(jnp.where(x > 0, x, 1.0)), 0.0).sum()

      grad = jax.grad(f)(x)
      assert jnp.allclose(grad, jnp.array([0.0, 0.25])), f"the gradient is {grad}"
  - cause: >-
      Missing targets are stored as NaN and left out only at the end, by `jnp.nanmean` or a mask.
    sign: >-
      The forward pass fails in the diagnostic, and the data holds NaN.
    fix: >-
      Fill the gaps with `jnp.where(valid, y, 0.0)` before any arithmetic, and pass `where=valid` to the mean. The
      mask keeps the filler out of both the loss and the gradient. Treat missing inputs in the same way.
    example: |
      import jax
      import jax.numpy as jnp

      x, y = jnp.array([1.0, 2.0, 3.0]), jnp.array([1.0, jnp.nan, 3.0])

      # before
      grad = jax.grad(lambda w: jnp.nanmean((w * x - y) ** 2))(2.0)
      assert jnp.isclose(grad, 10.0), f"the gradient is {grad}"

      # after
      valid = ~jnp.isnan(y)
      grad = jax.grad(lambda w: jnp.mean((w * x - jnp.where(valid, y, 0.0)) ** 2, where=valid))(2.0)
      assert jnp.isclose(grad, 10.0), f"the gradient is {grad}"
  - cause: >-
      An angle is differentiated at a singular point: `jnp.arccos` or `jnp.arcsin` at 1 or -1, or `jnp.arctan2` or
      `jnp.angle` at the origin.
    sign: >-
      Only the backward pass fails, when two vectors are parallel or one is 0.
    fix: >-
      Clip the cosine strictly inside the range with `jnp.clip(c, -1 + 1e-6, 1 - 1e-6)`. Angles below about 0.0014
      then read as 0.0014 and get no gradient; a loss of `1 - c` avoids the angle altogether. For `arctan2`, replace
      the origin with `(0, 1)` through `jnp.where` before the call.
    example: |
      import jax
      import jax.numpy as jnp

      target = jnp.array([1.0, 0.0])
      directions = jnp.array([[1.0, 0.0], [0.0, 1.0]])

      def cosine(v):
          return v @ target / jnp.linalg.norm(v, axis=-1)

      # before
      grad = jax.grad(lambda v: jnp.arccos(cosine(v)).sum())(directions)
      assert jnp.allclose(grad, jnp.array([[0.0, 0.0], [-1.0, 0.0]])), f"the gradient is {grad.tolist()}"

      # after
      grad = jax.grad(lambda v: jnp.arccos(jnp.clip(cosine(v), -1 + 1e-6, 1 - 1e-6)).sum())(directions)
      assert jnp.allclose(grad, jnp.array([[0.0, 0.0], [-1.0, 0.0]])), f"the gradient is {grad.tolist()}"
  - cause: >-
      A power with an exponent below 1 has a base of 0, where its slope is infinite.
    sign: >-
      Only the backward pass fails, and an expression such as `x ** 0.5` or a gamma correction meets a 0.
    fix: >-
      Raise the base to a small floor with `jnp.where(x > 1e-12, x, 1e-12)` before taking the power. Entries below
      the floor get no gradient, and their value becomes that of the floor. If the exponent is trained, a negative
      base gives NaN too, since that derivative takes the log of the base.
    example: |
      import jax
      import jax.numpy as jnp

      pixels = jnp.array([0.0, 4.0])

      # before
      def brightness(gain):
          x = gain * pixels
          return (x**0.5).sum()

      grad = jax.grad(brightness)(1.0)
      assert jnp.isclose(grad, 1.0), f"the gradient is {grad}"

      # after
      def brightness(gain):
          x = gain * pixels
          return (jnp.where(x > 1e-12, x, 1e-12) ** 0.5).sum()

      grad = jax.grad(brightness)(1.0)
      assert jnp.isclose(grad, 1.0), f"the gradient is {grad}"
references:
  - https://github.com/jax-ml/jax/issues/21723
  - https://github.com/jax-ml/jax/issues/5798
tags: [autodiff, numerics]
backgroundTag: nan-or-inf

id: custom-gradient-is-ignored-or-wrong
repo: jax-ml/jax
slug: custom-gradient-is-ignored-or-wrong
writtenBy: model
title: A custom gradient is ignored or gives wrong numbers
symptoms:
  - custom_vjp backward function is never called
  - custom_jvp rule has no effect
  - custom_vjp is right alone but wrong inside a larger function
  - earlier layers get zero gradient after a custom op
  - value changes under value_and_grad with defvjp
  - second derivative skips the custom rule
  - my own backprop rule gives grads of the wrong scale
  - gradient reversal layer does not reverse
  - straight-through estimator is not applied
  - bwd function ignores the upstream gradient
  - defjvp is bypassed in the Hessian
documentation: >-
  JAX checks the structure and the shapes of what a custom rule returns, but never its values. The rule belongs to
  the object that `jax.custom_vjp` or `jax.custom_jvp` returns, and calls that bypass that object are differentiated
  as usual.
diagnostic:
  text: >-
    Run this on the function as your model calls it, at a point where you know the derivative. The first line must
    be true, the two values must be equal, and doubling the cotangent must double the result. An argument whose
    result is 0 passes no gradient to anything before it.
  setup: |
    import jax
    import jax.numpy as jnp

    f = jax.custom_vjp(lambda x: x**2)
    f.defvjp(lambda x: (f(x), x), lambda x, g: (2 * x,))
    args = (jnp.array(3.0),)
  code: |
    print("a custom rule is in the trace:", "custom_" in str(jax.make_jaxpr(f)(*args)))
    out, vjp = jax.vjp(f, *args)
    print("value", f(*args), "and under differentiation", out)
    for scale in (1, 2):
        print("cotangent", scale, "gives", *vjp(scale * jnp.ones_like(out)))
solutions:
  - cause: >-
      The backward function returns the local derivative without multiplying it by the incoming cotangent.
    sign: >-
      Doubling the cotangent leaves the result unchanged.
    fix: >-
      Multiply by the cotangent `g` in the backward function, or by the tangent in a `custom_jvp` rule. `jax.grad`
      of the function alone passes a cotangent of 1 and hides this mistake, so test with
      `jax.test_util.check_grads(f, args, order=1, modes=["rev"])`.
    example: |
      import jax

      square = jax.custom_vjp(lambda x: x**2)

      # before
      square.defvjp(lambda x: (square(x), x), lambda x, g: (2 * x,))
      grad = jax.grad(lambda x: 10 * square(x))(3.0)
      assert grad == 60.0, f"the gradient is {grad}"

      # after
      square.defvjp(lambda x: (square(x), x), lambda x, g: (2 * x * g,))
      grad = jax.grad(lambda x: 10 * square(x))(3.0)
      assert grad == 60.0, f"the gradient is {grad}"
  - cause: >-
      The backward function returns `None` for an input that is not trained, but that input comes from an earlier
      layer.
    sign: >-
      One argument's result is 0, and only the last layer learns.
    fix: >-
      Return a real cotangent for every argument that can depend on a parameter. JAX reads `None` as zeros. Keep the
      cotangents in the order of the arguments, since a swap between equal shapes is not detected.
    example: |
      import jax

      layer = jax.custom_vjp(lambda w, x: w * x)

      def forward(w, x):
          return layer(w, x), (w, x)

      # before
      layer.defvjp(forward, lambda saved, g: (g * saved[1], None))
      grad = jax.grad(lambda w: layer(3.0, layer(w, 5.0)))(2.0)
      assert grad == 15.0, f"the first layer's gradient is {grad}"

      # after
      layer.defvjp(forward, lambda saved, g: (g * saved[1], g * saved[0]))
      grad = jax.grad(lambda w: layer(3.0, layer(w, 5.0)))(2.0)
      assert grad == 15.0, f"the first layer's gradient is {grad}"
  - cause: >-
      The rule is defined on a wrapper with a new name, while the model still calls the original function.
    sign: >-
      The trace holds no custom rule.
    fix: >-
      Call the wrapper, or apply `@jax.custom_vjp` as a decorator so that only one name exists. The forward values
      stay the same.
    example: |
      import jax

      def identity(x):
          return x

      reverse_gradient = jax.custom_vjp(identity)
      reverse_gradient.defvjp(lambda x: (x, None), lambda _, g: (-g,))

      # before
      grad = jax.grad(lambda x: 2 * identity(x))(1.0)
      assert grad == -2.0, f"the gradient is {grad}"

      # after
      grad = jax.grad(lambda x: 2 * reverse_gradient(x))(1.0)
      assert grad == -2.0, f"the gradient is {grad}"
  - cause: >-
      The forward function given to `defvjp` computes something other than the decorated function, which it replaces
      under differentiation.
    sign: >-
      The value changes under differentiation.
    fix: >-
      Call the decorated function from the forward function, and compute only the residuals there. The two then
      cannot drift apart.
    example: |
      import jax
      import jax.numpy as jnp

      quantize = jax.custom_vjp(lambda x: jnp.round(x))

      # before
      quantize.defvjp(lambda x: (x, None), lambda _, g: (g,))
      value, grad = jax.value_and_grad(lambda x: quantize(x) ** 2)(1.25)
      assert (value, grad) == (1.0, 2.0), f"the value is {value} and the gradient {grad}"

      # after
      quantize.defvjp(lambda x: (quantize(x), None), lambda _, g: (g,))
      value, grad = jax.value_and_grad(lambda x: quantize(x) ** 2)(1.25)
      assert (value, grad) == (1.0, 2.0), f"the value is {value} and the gradient {grad}"
  - cause: >-
      A `custom_jvp` rule recomputes the output with the raw operations, so higher derivatives bypass the rule.
    sign: >-
      The diagnostic looks right, and only second derivatives are wrong.
    fix: >-
      Get the primal output inside the rule by calling the `custom_jvp` function itself. The rule then applies at
      every order of differentiation.
    example: |
      import jax
      import jax.numpy as jnp

      quantize = jax.custom_jvp(lambda x: jnp.round(x))

      # before
      quantize.defjvp(lambda primals, tangents: (jnp.round(primals[0]), tangents[0]))
      second = jax.grad(jax.grad(lambda x: quantize(x) ** 2))(1.25)
      assert second == 2.0, f"the second derivative is {second}"

      # after
      quantize.defjvp(lambda primals, tangents: (quantize(primals[0]), tangents[0]))
      second = jax.grad(jax.grad(lambda x: quantize(x) ** 2))(1.25)
      assert second == 2.0, f"the second derivative is {second}"
references:
  - https://github.com/jax-ml/jax/issues/17496
tags: [autodiff, debugging]
backgroundTag: wrong-gradient

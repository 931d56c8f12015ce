id: "b25e20109e62"
repo: jax-ml/jax
slug: expected-a-callable-value
writtenBy: model
errorMessage: "Expected a callable value, got {fun}"
errorClass: TypeError
symptoms:
  - passed the result of the function to grad instead of the function
  - grad(f(x)) fails
  - jit or vmap is given an array or None instead of a function
documentation: >-
  Transformations such as `jax.grad`, `jax.jit` and `jax.vmap` take a function and return a new one.
  What they got instead is printed after "got"; if it is a number or an array, it is probably your
  function's result.
triggerScenarios: >-
  Calling the function too early, as in `jax.grad(loss(w))`. A variable that has overwritten the
  function, as after `loss = loss(w)`. `None` from a factory that does not return its inner function.
solutions:
  - cause: The transformation got a function's result in place of the function.
    fix: >-
      Pass the function itself, and give the arguments to what comes back: `jax.grad(loss)(w)`, not
      `jax.grad(loss(w))`. If the line already looks so, a result was assigned to the function's name,
      as in `loss = loss(w)`: give the two different names, and define the function again.
    sign: The message shows a value where the function should be.
    example: |
      import jax

      def loss(w):
          return (w - 1.0) ** 2

      # before
      jax.grad(loss(4.0))

      # after
      assert jax.grad(loss)(4.0) == 6.0
  - cause: A factory or a decorator does not return its inner function.
    fix: >-
      End it with `return inner`.
    sign: The message says `got None`.
    when: {text: got None}
    only: {text: got None}
    example: |
      import jax

      # before
      def make_loss(target):
          def loss(w):
              return (w - target) ** 2

      jax.grad(make_loss(1.0))

      # after
      def make_loss(target):
          def loss(w):
              return (w - target) ** 2

          return loss

      assert jax.grad(make_loss(1.0))(4.0) == 6.0
tags: [jit, autodiff]
backgroundTag: wrong-argument-type

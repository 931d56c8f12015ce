id: "28096f66709b"
repo: jax-ml/jax
slug: argnums-needs-positional-arguments
writtenBy: model
errorMessage: "differentiating with respect to argnums={argnums} requires at least {needed} positional arguments to be passed by the caller, but got only {count} positional arguments."
errorClass: TypeError
symptoms:
  - grad fails when I pass the parameters by keyword
  - cannot take the gradient of a named argument
  - grad does not work with kwargs
documentation: >-
  `argnums` is a zero-based index into the arguments that are passed by position when the gradient
  function is called. The call had too few of them for that index. Keyword arguments reach your
  function but are not counted and cannot be differentiated.
triggerScenarios: >-
  Passing the parameters as `params=...`. Counting from one. Keeping an index that counted `self`,
  or an argument since bound with `functools.partial`.
solutions:
  - cause: The argument to differentiate was passed by name.
    fix: >-
      Pass it, and all those before it, by position: `jax.grad(loss)(params, x=x)`. For a
      keyword-only parameter, differentiate a wrapper such as `lambda scale: f(x, scale=scale)`.
    sign: The call has `params=...`, or the message counts 0 positional arguments.
    when: {text: got only 0 positional}
    example: |
      import jax

      def loss(w, x):
          return (w * x) ** 2

      # before
      jax.grad(loss)(w=1.0, x=3.0)

      # after
      assert jax.grad(loss)(1.0, x=3.0) == 18.0
  - cause: >-
      `argnums` points past the arguments that the call passes by position.
    fix: >-
      Count `argnums` from 0; a bound `self` and arguments fixed with `functools.partial` do not
      count. If the number is right and that argument is passed by name, pass it by position.
    sign: The call has positional arguments, but fewer than `argnums` needs.
    when: {text: but got only, unless: {text: got only 0 positional}}
    example: |
      import jax

      def loss(x, w):
          return (w * x) ** 2

      # before
      jax.grad(loss, argnums=2)(3.0, 1.0)

      # after
      assert jax.grad(loss, argnums=1)(3.0, 1.0) == 18.0
tags: [autodiff]
backgroundTag: missing-argument

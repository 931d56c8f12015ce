id: "d23c6d9f9b59"
repo: jax-ml/jax
slug: has-aux-needs-a-pair
writtenBy: model
errorMessage: "expected function with aux output to return a two-element tuple, but got type {type} with value {value}"
errorClass: TypeError
symptoms:
  - returning several extra values from the loss fails with has_aux
  - has_aux is set but the function returns only the loss
  - value_and_grad with three return values fails
documentation: >-
  With `has_aux=True`, JAX splits the function's result into the value to differentiate and one
  extra object to hand back. The result was not a tuple or list of exactly two items. A tracer type
  in the message means that a single array came back; `tuple` means that the length was wrong.
triggerScenarios: >-
  Returning `loss, logits, state` as three items. Leaving `has_aux=True` in place after the extra
  output was removed. Returning a dictionary with the loss inside.
solutions:
  - cause: The function returns three or more items.
    fix: >-
      Group everything after the loss into one object, as in `return loss, (logits, state)`, and
      unpack it the same way.
    sign: The type in the message is `tuple` or `list`.
    when: {text: ["got type <class 'tuple'>", "got type <class 'list'>"]}
    example: |
      import jax

      # before
      def loss(w):
          prediction = 2.0 * w
          error = prediction - 1.0
          return error ** 2, prediction, error

      jax.grad(loss, has_aux=True)(1.0)

      # after
      def loss(w):
          prediction = 2.0 * w
          error = prediction - 1.0
          return error ** 2, (prediction, error)

      slope, (prediction, error) = jax.grad(loss, has_aux=True)(1.0)
      assert (slope, prediction, error) == (4.0, 2.0, 1.0)
  - cause: The function returns only the loss.
    fix: Remove `has_aux=True`, or return a second item, as in `return loss, logits`.
    sign: The type in the message is a tracer or an array.
    when: {text: ["*Tracer'> with value", "ArrayImpl'> with value"]}
    example: |
      import jax

      def loss(w):
          return (w - 1.0) ** 2

      # before
      jax.value_and_grad(loss, has_aux=True)(3.0)

      # after
      assert jax.value_and_grad(loss)(3.0) == (4.0, 4.0)
  - cause: The loss is inside a dictionary of metrics.
    fix: >-
      Take it out and return it first: `return metrics["loss"], metrics`.
    sign: The type in the message is `dict`.
    when: {text: "got type <class 'dict'>"}
    example: |
      import jax

      # before
      def loss(w):
          return {"loss": w**2, "weight": w}

      jax.grad(loss, has_aux=True)(3.0)

      # after
      def loss(w):
          metrics = {"loss": w**2, "weight": w}
          return metrics["loss"], metrics

      grads, metrics = jax.grad(loss, has_aux=True)(3.0)
      assert grads == 6.0 and metrics["loss"] == 9.0
tags: [autodiff]
backgroundTag: pytree-structure-mismatch

id: "ca6ca7f0cf2a"
repo: jax-ml/jax
slug: grad-of-a-non-scalar-output
writtenBy: model
errorMessage: "Gradient only defined for scalar-output functions. Output {description}."
wordings:
  - "Gradient only defined for scalar-output functions. Output had abstract value {aval}."
  - "Gradient only defined for scalar-output functions. Output had shape: {shape}."
  - "Gradient only defined for scalar-output functions. Output was {value}."
errorClass: TypeError
common: 2
symptoms:
  - grad
  - value_and_grad
  - gradient of a vector
  - grad fails on a function that returns an array
  - forgot to average the loss over the batch before grad
  - returning loss and metrics together breaks grad
  - elementwise derivative at many points fails
documentation: >-
  The function given to `jax.grad` or `jax.value_and_grad` did not return a scalar, an array of
  shape `()`. In the message, "Output had shape" means that it returned a larger array, and even
  `(1,)` or `(1, 1)` is not a scalar. "Output was" means that it returned something other than an
  array, usually a tuple or `None`.
triggerScenarios: >-
  A loss that is left as one value per example. A function that returns `(loss, metrics)` without
  `has_aux=True`. A model whose last layer has one unit and so returns shape `(1,)`. A missing
  `return`.
commonSituations: >-
  Adding logits or accuracy to what a training loss returns. Differentiating a network with respect
  to its input, as physics-informed models do. Applying `jax.grad` twice to a function of a vector,
  where `jax.hessian` is meant.
solutions:
  - cause: The loss is still one value for each example.
    fix: >-
      Reduce the loss inside the differentiated function, with `.mean()` or `.sum()`; Optax losses
      leave that step to you. If the shape is `(n, n)`, first squeeze `(n, 1)` predictions that
      broadcast against `(n,)` targets. With `has_aux=True`, the reduced loss must be the first item
      returned.
    sign: A loss or a function of the parameters returned an array.
    when:
      text: Output had shape
      source: ['*loss*', value_and_grad, )(params, )(state.params, )(model, grad_fn(]
      unless:
        - {text: ['shape: (1,)', 'shape: (1, 1)']}
        - {source: [has_aux=True, grad(grad(, grad(jax.grad(, jac*, hess*, J =]}
        - {source: argnums, unless: {source: '*loss*'}}
    only: {text: [had shape, abstract value]}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      x = jnp.array([1.0, 2.0, 3.0])
      y = jnp.array([2.0, 4.0, 6.0])

      # before
      def loss(w):
          return optax.squared_error(w * x, y)

      jax.grad(loss)(1.0)

      # after
      def loss(w):
          return optax.squared_error(w * x, y).mean()

      assert jnp.allclose(jax.grad(loss)(1.0), -28 / 3)
  - cause: The function returns the loss together with logits, metrics or state.
    fix: >-
      Pass `has_aux=True` and return exactly two items, `loss, extras`, with the scalar loss first.
      Unpack as `(loss, extras), grads = jax.value_and_grad(f, has_aux=True)(params)`; `jax.grad`
      gives `grads, extras`. The NNX and Equinox versions take the same option.
    sign: >-
      "Output was" is followed by a tuple or a list.
    when: {text: [Output was (, 'Output was [']}
    only: {text: Output was}
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([1.0, 2.0])

      def loss_fn(w):
          logits = w * x
          return jnp.mean(logits**2), logits

      # before
      loss, grads = jax.value_and_grad(loss_fn)(1.0)

      # after
      (loss, logits), grads = jax.value_and_grad(loss_fn, has_aux=True)(1.0)
      assert (loss, grads) == (2.5, 5.0) and logits.tolist() == [1.0, 2.0]
  - cause: The result is one number, but it still has an axis of length 1.
    fix: >-
      End the function with `.squeeze()`, which leaves shape `()`. A last layer with one unit returns
      `(1,)`, and so does arithmetic with a bias of that shape.
    sign: The shape is `(1,)` or `(1, 1)`.
    when: {text: ['shape: (1,)', 'shape: (1, 1)']}
    only: {text: ['(1,)', '(1, 1*', '[1]']}
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      net = nn.Dense(1)
      point = jnp.array([0.5, 2.0])
      params = net.init(jax.random.key(0), point)

      # before
      jax.grad(lambda p: net.apply(params, p))(point)

      # after
      slope = jax.grad(lambda p: net.apply(params, p).squeeze())(point)
      assert jnp.allclose(slope, params["params"]["kernel"][:, 0])
  - cause: With `has_aux=True`, the first item returned is not the scalar loss.
    fix: >-
      Return `loss, extras` in that order, not `logits, loss`. If the loss is already first, it is
      still an array: reduce it with `.mean()`. If its shape is `(n, n)`, first look for `(n, 1)`
      predictions against `(n,)` targets, and squeeze them.
    sign: You pass `has_aux=True`, and the shape is that of your logits or of the batch.
    when:
      text: Output had shape
      source: has_aux=True
      unless: {text: ['shape: (1,)', 'shape: (1, 1)']}
    only: {text: [had shape, abstract value]}
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([1.0, 2.0])

      # before
      def forward(w):
          return w * x, jnp.mean((w * x) ** 2)

      jax.grad(forward, has_aux=True)(1.0)

      # after
      def forward(w):
          return jnp.mean((w * x) ** 2), w * x

      grads, logits = jax.grad(forward, has_aux=True)(1.0)
      assert grads == 5.0
  - cause: An elementwise function was given many points at once.
    fix: >-
      Use `jax.vmap(jax.grad(f))(xs)`, which takes the derivative at each point separately. For the
      second derivative, use `jax.vmap(jax.grad(jax.grad(f)))`.
    sign: The shape is that of your input, and you want one slope for each point.
    only: {text: [had shape, abstract value]}
    example: |
      import jax
      import jax.numpy as jnp

      xs = jnp.linspace(0.0, 1.0, 5)

      # before
      jax.grad(jnp.sin)(xs)

      # after
      assert jnp.allclose(jax.vmap(jax.grad(jnp.sin))(xs), jnp.cos(xs))
  - cause: You want a Jacobian or a Hessian, which `jax.grad` does not compute.
    fix: >-
      Use `jax.jacrev(f)` or `jax.jacfwd(f)` for the derivative of every output with respect to every
      input. Replace `jax.grad(jax.grad(f))` by `jax.hessian(f)` when the input is a vector.
    sign: The failing line names a Jacobian or a Hessian.
    when:
      text: Output had shape
      source: [jac*, hess*, J =]
      unless:
        - {text: ['shape: (1,)', 'shape: (1, 1)']}
        - {source: [has_aux=True, jacfwd, jacrev, jax.jacobian, jax.hessian]}
    example: |
      import jax
      import jax.numpy as jnp

      def volume(sides):
          return jnp.prod(sides)

      sides = jnp.array([2.0, 3.0])

      # before
      hessian = jax.grad(jax.grad(volume))(sides)

      # after
      assert jax.hessian(volume)(sides).tolist() == [[0.0, 1.0], [1.0, 0.0]]
  - cause: The function returns a dictionary.
    fix: >-
      Return `metrics["loss"], metrics` and pass `has_aux=True`. If the dictionary is itself a
      gradient, because you nested `jax.grad`, use `jax.hessian`.
    sign: >-
      "Output was" is followed by `{`.
    when: {text: 'Output was {'}
    only: {text: Output was}
    example: |
      import jax
      import jax.numpy as jnp

      def evaluate(w):
          return {"loss": w**2, "size": jnp.abs(w)}

      # before
      jax.grad(evaluate)(3.0)

      # after
      def objective(w):
          metrics = evaluate(w)
          return metrics["loss"], metrics

      grads, metrics = jax.grad(objective, has_aux=True)(3.0)
      assert grads == 6.0 and metrics["size"] == 3.0
  - cause: The function has no `return`.
    fix: >-
      Return the loss on every path through the function. Storing or printing it is not enough.
    sign: The message ends with "Output was None".
    when: {text: Output was None}
    only: {text: Output was None}
    example: |
      import jax

      # before
      def loss_fn(w):
          loss = (w - 1.0) ** 2

      jax.grad(loss_fn)(3.0)

      # after
      def loss_fn(w):
          loss = (w - 1.0) ** 2
          return loss

      assert jax.grad(loss_fn)(3.0) == 4.0
references:
  - https://github.com/jax-ml/jax/issues/6213
tags: [autodiff]
backgroundTag: not-differentiable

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
documentation: >-
  `jax.grad` and `jax.value_and_grad` differentiate one number, so the function must return an array
  of shape `()`. "Output had shape" means that it returned a larger array, and even `(1,)` or `(1,
  1)` counts as one. "Output was" means that it returned something other than an array, usually a
  tuple or `None`.
triggerScenarios: >-
  A loss that is left as one value per example. A function that returns `(loss, metrics)` without
  `has_aux=True`. A model whose last layer has one unit and so returns shape `(1,)`. A missing
  `return`.
commonSituations: >-
  Adding logits or accuracy to what a training loss returns. Differentiating a network with respect
  to its input, as physics-informed models do. Applying `jax.grad` twice to a function of a vector,
  where `jax.hessian` is meant.
solutions:
  - >-
    Reduce the output to one number with `jnp.mean` or `jnp.sum`, or use `.squeeze()` if it already
    has a single element. If the function returns `(loss, extras)`, pass `has_aux=True` instead.
  - >-
    For a pair, `jax.value_and_grad(f, has_aux=True)` returns `((loss, extras), grads)`. Only the
    first element is differentiated.
  - >-
    For the derivative of an elementwise function at many points, write it for one point and use
    `jax.vmap(jax.grad(f))`.
  - >-
    For the derivative of every output with respect to every input, use `jax.jacrev` or
    `jax.jacfwd`. The result has output size times input size entries.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.array([1.0, 2.0, 3.0])
  y = jnp.array([2.0, 4.0, 6.0])

  # before
  def loss(w):
      return (w * x - y) ** 2

  jax.grad(loss)(1.0)

  # after
  def loss(w):
      return jnp.mean((w * x - y) ** 2)

  assert jnp.allclose(jax.grad(loss)(1.0), -28 / 3)
references:
  - https://github.com/jax-ml/jax/issues/6213
tags: [autodiff]
backgroundTag: not-differentiable

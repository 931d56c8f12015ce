id: "c23f579aa8b4"
repo: jax-ml/jax
slug: linearization-failed
writtenBy: model
errorMessage: "Linearization failed to produce known values for all output primals. This is typically caused by attempting to differentiate a function uses an operation that does not support reverse-mode autodiff."
wordings:
  - "Linearization failed to produce known values for all output primals. This is typically caused by attempting to differentiate a function using an operation that does not support reverse-mode autodiff."
errorClass: ValueError
documentation: >-
  For reverse mode, JAX separates the ordinary result of each operation from its tangent. One
  operation computed the two together, so its result could not be had without the tangent. The
  message does not name it; look at the last line of your own code in the traceback.
triggerScenarios: >-
  `jax.lax.reduce_window` with a reducer that JAX does not recognise as a sum, maximum or minimum: a
  lambda, a product, or an initial value that is traced or is not the identity. A `jax.custom_jvp`
  rule whose first output depends on a tangent. A function wrapped in
  `jax.custom_batching.sequential_vmap`.
commonSituations: >-
  Pooling layers written by hand.
solutions:
  - >-
    In `jax.lax.reduce_window`, pass `jax.lax.add`, `jax.lax.max` or `jax.lax.min` itself, with the
    plain Python value `0.0`, `-jnp.inf` or `jnp.inf` respectively as the initial value. Those
    combinations have reverse-mode rules.
  - >-
    For another reduction, gather the windows by reshaping or stacking slices and reduce along that
    axis. Overlapping windows take extra memory this way.
  - >-
    In a custom JVP rule, compute the first output from the primals alone. Around a
    `sequential_vmap` function, supply the gradient with `jax.custom_vjp`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  signal = jnp.array([1.0, 3.0, 4.0, 2.0])

  def pooled(x, reducer):
      return jax.lax.reduce_window(x, -jnp.inf, reducer, (2,), (2,), "VALID").sum()

  # before
  jax.grad(pooled)(signal, lambda a, b: jnp.maximum(a, b))

  # after
  assert jax.grad(pooled)(signal, jax.lax.max).tolist() == [0.0, 1.0, 1.0, 0.0]
tags: [autodiff, lax]
backgroundTag: not-differentiable

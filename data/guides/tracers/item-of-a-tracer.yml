id: "c65807de02fb"
repo: jax-ml/jax
slug: item-of-a-tracer
writtenBy: model
errorMessage: "This occurred in the item() method of jax.Array"
wordings:
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThis occurred in the item() method of jax.Array{origin}"
errorClass: ConcretizationTypeError
symptoms:
  - loss.item() inside the jitted train step fails
  - cannot pull a Python number out with item under jit
  - PyTorch-style metric logging breaks when jitted
documentation: >-
  `.item()` copies one element from the device into a Python number. During tracing the computation has
  not run, so there is no element to copy.
triggerScenarios: >-
  `loss.item()` or `mask.sum().item()` inside a function given to `jax.jit`, `jax.vmap` or a loop such
  as `jax.lax.scan`.
commonSituations: >-
  Training steps and metrics ported from PyTorch, where `.item()` is the usual way to take a scalar out
  of a tensor.
solutions:
  - cause: >-
      `.item()` takes a loss or a metric out of its array inside the traced function.
    fix: >-
      Return the scalar array and call `.item()` on the result outside. It works in arithmetic wherever
      a number does, and `jax.debug.print("{}", x)` shows it from inside. Under `jax.grad` alone,
      `.item()` raises nothing and silently cuts off the gradient.
    example: |
      import jax
      import jax.numpy as jnp

      errors = jnp.array([1.0, 3.0])

      # before
      @jax.jit
      def metrics(errors):
          return {"loss": jnp.mean(errors**2).item()}

      metrics(errors)

      # after
      @jax.jit
      def metrics(errors):
          return {"loss": jnp.mean(errors**2)}

      assert metrics(errors)["loss"].item() == 5.0
tags: [jit, tracing]
backgroundTag: concrete-value-required

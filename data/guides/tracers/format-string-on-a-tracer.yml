id: "4c86852d1934"
repo: jax-ml/jax
slug: format-string-on-a-tracer
writtenBy: model
errorMessage: "unsupported format string passed to DynamicJaxprTracer.__format__"
wordings:
  - "unsupported format string passed to BatchTracer.__format__"
  - "unsupported format string passed to JVPTracer.__format__"
  - "unsupported format string passed to LinearizeTracer.__format__"
errorClass: TypeError
symptoms:
  - printing the loss with decimals inside jit fails
  - f-string with :.3f crashes in a jitted function
  - cannot log a rounded number from the train step
documentation: >-
  A format such as `:.3f` was applied to a tracer, which cannot be formatted as a number. The class name
  tells you the transformation: `DynamicJaxprTracer` for `jax.jit` and loops, `BatchTracer` for
  `jax.vmap`, `JVPTracer` or `LinearizeTracer` for differentiation.
triggerScenarios: >-
  An f-string with a number format in a `print`, a log call or a progress bar inside a transformed
  function. An f-string passed to `jax.debug.print`, which Python evaluates before JAX sees it.
solutions:
  - cause: An f-string with a number format is evaluated while the function is traced.
    fix: >-
      Use `jax.debug.print("loss {:.3f}", loss)`, with no `f` before the string and the value as an
      argument. Or return the value, with `has_aux=True` under `jax.grad`, and format it in the calling
      code.
    example: |
      import jax
      import jax.numpy as jnp

      errors = jnp.array([1.0, 2.0])

      # before
      @jax.jit
      def evaluate(errors):
          loss = jnp.mean(errors**2)
          print(f"loss {loss:.3f}")
          return loss

      evaluate(errors)

      # after
      @jax.jit
      def evaluate(errors):
          loss = jnp.mean(errors**2)
          jax.debug.print("loss {:.3f}", loss)
          return loss

      assert evaluate(errors) == 2.5
tags: [jit, tracing]
backgroundTag: concrete-value-required

id: print-in-jit-runs-once
repo: jax-ml/jax
slug: print-in-jit-runs-once
writtenBy: model
title: A print inside jit runs only once, or shows a tracer in place of the value
symptoms:
  - print shows Traced<ShapedArray> with DynamicJaxprTrace instead of numbers
  - print outputs JitTracer(float32[]) and no value
  - how to see the value of an array inside a jitted function
  - logging in the train step appears only on the first call
  - print in a scan or fori_loop body shows one iteration
  - jax.debug.print still prints a tracer
  - print under vmap or grad shows VmapTracer or GradTracer
  - cannot inspect intermediate tensors while debugging
  - tqdm or wandb logging inside jit fires once
  - f-string shows an abstract value
  - print goes silent after the first step
output: ["traced with dynamicjaxprtrace", "jittracer"]
documentation: >-
  `jax.jit` runs your Python code only to trace it, with tracers as arguments: placeholders with a shape and a
  dtype. Later calls with the same shapes and dtypes run the compiled program, which has no `print` in it.
diagnostic:
  text: >-
    Put both lines where your `print` is, and call the function twice. A Python line that appears once, with a
    tracer's type, means that the code is traced. The other line shows the real value on each call.
  setup: |
    import jax
    import jax.numpy as jnp

    x = jnp.array([1.0, 2.0])
  code: |
    @jax.jit
    def step(x):
        print("Python sees", type(x).__name__)
        jax.debug.print("the program sees {}", x)
        return x + 1

    step(step(x))
    jax.effects_barrier()
solutions:
  - cause: >-
      The function uses Python's `print`, which runs during tracing.
    sign: >-
      The line appears on the first call only, with `JitTracer` or `Traced` where the number should be.
    fix: >-
      Replace it with `jax.debug.print("x = {}", x)`. That also works under `vmap`, `grad` and `scan`, but
      each call sends the value to the host, which slows a tight loop. Add `ordered=True` if the order of the
      lines matters. For a short debugging run, `with jax.disable_jit():` lets a plain `print` in a jitted
      function show values.
    example: |
      import contextlib
      import io

      import jax

      def printed_by(f):
          with contextlib.redirect_stdout(io.StringIO()) as output:
              for x in (1.0, 2.0):
                  f(x)
                  jax.effects_barrier()
          return output.getvalue().splitlines()

      # before
      lines = printed_by(jax.jit(lambda x: print("x =", x)))
      assert lines == ["x = 1.0", "x = 2.0"], f"two calls printed {lines}"

      # after
      lines = printed_by(jax.jit(lambda x: jax.debug.print("x = {}", x)))
      assert lines == ["x = 1.0", "x = 2.0"], f"two calls printed {lines}"
  - cause: >-
      `jax.debug.print` gets an f-string, which Python fills in with the tracer before JAX sees it.
    sign: >-
      A line appears on every call, but it always shows a tracer.
    fix: >-
      Drop the `f` and pass the array as an argument: `jax.debug.print("x = {x}", x=x)`. JAX then formats the
      text when the value exists.
    example: |
      import contextlib
      import io

      import jax

      def printed_by(f):
          with contextlib.redirect_stdout(io.StringIO()) as output:
              f(1.0)
              jax.effects_barrier()
          return output.getvalue().strip()

      # before
      line = printed_by(jax.jit(lambda x: jax.debug.print(f"x = {x}")))
      assert line == "x = 1.0", f"it printed {line}"

      # after
      line = printed_by(jax.jit(lambda x: jax.debug.print("x = {x}", x=x)))
      assert line == "x = 1.0", f"it printed {line}"
  - cause: >-
      A logger, a progress bar or another Python function is called directly from the traced code.
    sign: >-
      The log gets one entry for each trace, however many steps run.
    fix: >-
      Call it through `jax.debug.callback(log, value)`, which runs it with the real value on each call. Use
      `jax.effects_barrier()` to wait for the callbacks before you read the log. Returning the value and
      logging it outside `jit` needs no callback.
    example: |
      import jax

      messages = []

      def log(loss):
          messages.append(f"loss {loss}")

      def run(step):
          for x in (1.0, 2.0):
              step(x)
          jax.effects_barrier()

      # before
      run(jax.jit(lambda x: log(x**2)))
      assert messages == ["loss 1.0", "loss 4.0"], f"the log holds {messages}"

      # after
      run(jax.jit(lambda x: jax.debug.callback(log, x**2, ordered=True)))
      assert messages == ["loss 1.0", "loss 4.0"], f"the log holds {messages}"
references:
  - https://github.com/jax-ml/jax/issues/196
  - https://github.com/jax-ml/jax/issues/4615
tags: [jit, debugging]
backgroundTag: state-not-updated

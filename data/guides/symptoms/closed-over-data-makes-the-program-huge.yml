id: closed-over-data-makes-the-program-huge
repo: jax-ml/jax
slug: closed-over-data-makes-the-program-huge
writtenBy: model
title: Data that a jitted function closes over makes the program huge
symptoms:
  - compile time and RAM grow with the size of the data set
  - lowered HLO text is hundreds of megabytes
  - global array is baked into the compiled function
  - model weights end up as constants
  - memory doubles when jit compiles
  - compilation cache files are enormous
  - jit is slow to compile with a big captured array
  - constant folding takes a long time
  - embedding table or lookup table is inlined in the executable
  - partial with params makes compilation slow and memory hungry
  - training set in a closure bloats the jaxpr
documentation: >-
  An array that a jitted function uses without receiving it as an argument is captured as a constant. JAX 0.10.2
  writes it into the program, which the compiler must then copy and process. JAX 0.12.1 passes large constants as
  hidden arguments by default, so the program stays small, but the function still holds them and cannot be reused
  for other data.
diagnostic:
  text: >-
    Run this on the jitted function and its arguments, and recognize the captured arrays by their shapes. If the
    program has about two characters for each captured byte, the arrays are written into it.
  setup: |
    import jax
    import jax.numpy as jnp

    data = jnp.arange(100_000.0).reshape(1000, 100)
    f = jax.jit(lambda i: data[i].sum())
    args = (0,)
  code: |
    traced = f.trace(*args)
    for constant in traced.jaxpr.consts:
        print("captured", constant.shape, constant.nbytes, "bytes")
    print("program", len(traced.lower().as_text()), "characters")
solutions:
  - cause: >-
      The function reads the data set from a global or an enclosing scope.
    sign: >-
      A captured array has the shape of your data.
    fix: >-
      Add the data to the function's arguments, after one `jax.device_put`. The same compiled function then serves
      any data of that shape.
    runOn: [0.10.2]
    example: |
      import jax
      import jax.numpy as jnp

      data = jnp.arange(100_000.0).reshape(1000, 100)

      # before
      f, args = jax.jit(lambda i: data[i].sum()), (0,)
      size = len(f.lower(*args).as_text())
      assert f(*args) == 4950 and size < 10_000, f"the program has {size:,} characters"

      # after
      f, args = jax.jit(lambda data, i: data[i].sum()), (data, 0)
      size = len(f.lower(*args).as_text())
      assert f(*args) == 4950 and size < 10_000, f"the program has {size:,} characters"
  - cause: >-
      The weights are bound before `jax.jit`, by `functools.partial`, a lambda or a bound method.
    sign: >-
      The captured arrays have the shapes of the model's parameters.
    fix: >-
      Apply `jax.jit` first and `functools.partial` afterwards, so that the weights are arguments. With NNX or
      Equinox, pass the model itself to the jitted function.
    example: |
      import functools

      import jax
      import jax.numpy as jnp

      params = {"w": jnp.arange(90_000.0).reshape(300, 300)}
      x = jnp.eye(300)[0]
      captured = []

      def apply(params, x):
          if not isinstance(params["w"], jax.core.Tracer):
              captured.append(params["w"].nbytes)
          return x @ params["w"]

      # before
      predict = jax.jit(functools.partial(apply, params))
      y = predict(x)
      assert y[7] == 7 and not captured, f"{sum(captured):,} bytes of weights are constants"

      # after
      predict = functools.partial(jax.jit(apply), params)
      y = predict(x)
      assert y[7] == 7 and not captured, f"{sum(captured):,} bytes of weights are constants"
  - cause: >-
      A large mask or table is built with NumPy inside the function, so tracing captures the finished array.
    sign: >-
      A captured array matches no variable of yours, and is often square.
    fix: >-
      Build it with `jax.numpy`, for example `jnp.tri` or `jnp.arange`, so that the program holds the recipe and not
      the values. If it is costly to compute, build it once outside and pass it in.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      scores = jnp.ones((512, 512))

      def captured_bytes(f):
          return sum(c.nbytes for c in f.trace(scores).jaxpr.consts)

      # before
      masked = jax.jit(lambda s: s * np.tri(len(s), dtype="float32"))
      captured = captured_bytes(masked)
      assert (masked(scores) == jnp.tril(scores)).all() and captured == 0, f"{captured:,} bytes are captured"

      # after
      masked = jax.jit(lambda s: s * jnp.tri(len(s), dtype="float32"))
      captured = captured_bytes(masked)
      assert (masked(scores) == jnp.tril(scores)).all() and captured == 0, f"{captured:,} bytes are captured"
tags: [jit, memory, performance]
backgroundTag: growing-memory

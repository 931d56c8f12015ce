id: timings-are-misleading
repo: jax-ml/jax
slug: timings-are-misleading
writtenBy: model
title: Timings are impossibly fast, or blame the wrong line
symptoms:
  - benchmark shows microseconds for a huge matmul
  - print or float(loss) takes seconds
  - converting to numpy or device_get is very slow
  - timeit result does not depend on the array size
  - first call is much slower than the rest
  - time.time inside jit always gives the same value
  - profiler shows all the time in item()
  - speed measurement is too good to be true
  - async dispatch hides the real runtime
  - wall clock per step is wrong
  - latency numbers include the compile time
documentation: >-
  JAX returns from a call before the device has finished, so a timer measures only the dispatch, and the next line
  that reads the result pays for the work. The first call also includes compilation, and the compiler removes work
  whose result is not returned.
diagnostic:
  text: >-
    Run this on the function that you time. `ready False` means that a timer would stop too early, and compilations
    above 0 would be part of the time. Far fewer flops than you expect mean removed work, though a loop's body is
    counted only once.
  setup: |
    import jax
    import jax.numpy as jnp

    x = jnp.eye(512)
    f = jax.jit(lambda x: jax.lax.fori_loop(0, 30, lambda _, y: y @ x, x))
  code: |
    compiled = []
    jax.monitoring.register_event_duration_secs_listener(
        lambda event, seconds, **_: "backend_compile" in event and compiled.append(seconds))
    print("ready", all(leaf.is_ready() for _ in range(10) for leaf in jax.tree.leaves(f(x))))
    print("compilations", len(compiled))
    print(f"flops {jax.jit(f).lower(x).compile().cost_analysis().get('flops', 0):.1e}")
solutions:
  - cause: >-
      The timer stops while the device is still computing.
    sign: >-
      The result is not ready when the call returns, and a later `print` or `np.asarray` seems slow.
    fix: >-
      Call `jax.block_until_ready(result)` before you stop the timer, and on the inputs before you start it. When
      timing a whole loop, block once after the last step.
    example: |
      import time

      import jax
      import jax.numpy as jnp

      x = jnp.eye(512)
      f = jax.jit(lambda x: jax.lax.fori_loop(0, 5, lambda _, y: y @ x, x))
      f(x).block_until_ready()

      def measure(run):
          times, finished = [], []
          for _ in range(10):
              start = time.perf_counter()
              result = run(x)
              times.append(time.perf_counter() - start)
              finished.append(result.is_ready())
          return jax.block_until_ready(result), min(times), all(finished)

      # before
      result, best, finished = measure(f)
      assert finished and (result == x).all(), f"finished whenever the timer stopped: {finished}"

      # after
      result, best, finished = measure(lambda x: jax.block_until_ready(f(x)))
      assert finished and (result == x).all(), f"finished whenever the timer stopped: {finished}"
  - cause: >-
      The timed call is the first with these shapes, so it includes tracing and compilation.
    sign: >-
      The diagnostic counts one compilation or more.
    fix: >-
      Make one untimed call with the same shapes and dtypes first, and wait for it with `block_until_ready()`.
      Report the compile time separately if your program pays it often.
    example: |
      import time

      import jax
      import jax.numpy as jnp

      x = jnp.ones(8)
      f = jax.jit(lambda x: (x * x).sum())
      compiled = []
      jax.monitoring.register_event_duration_secs_listener(
          lambda event, seconds, **_: "backend_compile" in event and compiled.append(seconds))

      def measure():
          compiled.clear()
          start = time.perf_counter()
          result = f(x).block_until_ready()
          return result, time.perf_counter() - start

      # before
      result, elapsed = measure()
      assert result.item() == 8 and not compiled, f"compilations in the timed call: {len(compiled)}"

      # after
      f(x).block_until_ready()
      result, elapsed = measure()
      assert result.item() == 8 and not compiled, f"compilations in the timed call: {len(compiled)}"
  - cause: >-
      The benchmark drops the result of the expensive part, so the compiler removes that part.
    sign: >-
      The flops are far below what the computation needs.
    fix: >-
      Return everything that you want measured from the jitted function, for example the gradients of
      `jax.value_and_grad` as well as the loss. Pass the inputs as arguments too, or the compiler may compute with
      them ahead of time.
    example: |
      import jax
      import jax.numpy as jnp

      w, x = jnp.ones((64, 64)), jnp.ones((64, 64))
      one_matmul = 2 * 64**3

      def loss(w, x):
          return jnp.tanh(x @ w).sum()

      def matmuls(f):
          return round(jax.jit(f).lower(w, x).compile().cost_analysis()["flops"] / one_matmul)

      # before
      measured = matmuls(lambda w, x: jax.value_and_grad(loss)(w, x)[0])
      assert measured == 2, f"the benchmark runs {measured} of the 2 matmuls of a training step"

      # after
      measured = matmuls(lambda w, x: jax.value_and_grad(loss)(w, x))
      assert measured == 2, f"the benchmark runs {measured} of the 2 matmuls of a training step"
  - cause: >-
      The timer is inside the jitted function, where it runs only during tracing.
    sign: >-
      The time is recorded on the first call and never again.
    fix: >-
      Move `time.perf_counter()` outside the jitted function. To see how long its parts take, record a profile with
      `jax.profiler.trace`.
    example: |
      import time

      import jax
      import jax.numpy as jnp

      timings = []

      def timed(f):
          def wrapper(x):
              start = time.perf_counter()
              result = jax.block_until_ready(f(x))
              timings.append(time.perf_counter() - start)
              return result
          return wrapper

      # before
      f = jax.jit(timed(jnp.sum))
      results = [f(jnp.ones(4)).item() for _ in range(3)]
      assert results == [4, 4, 4] and len(timings) == 3, f"{len(timings)} timing for 3 calls"

      # after
      f = timed(jax.jit(jnp.sum))
      results = [f(jnp.ones(4)).item() for _ in range(3)]
      assert results == [4, 4, 4] and len(timings) == 3, f"{len(timings)} timing for 3 calls"
references:
  - https://docs.jax.dev/en/latest/async_dispatch.html
  - https://docs.jax.dev/en/latest/201/profiling.html
  - https://github.com/jax-ml/jax/issues/1797
tags: [performance, jit, debugging]
backgroundTag: slow-or-recompiling

id: gpu-is-mostly-idle
repo: jax-ml/jax
slug: gpu-is-mostly-idle
writtenBy: model
title: The GPU is mostly idle during training
symptoms:
  - low GPU utilization in nvidia-smi
  - GPU usage jumps between 0 and 100 percent
  - one CPU core at 100 percent while the GPU waits
  - gaps between steps in the profiler trace
  - a faster GPU or TPU gives no speedup
  - logging the loss slows training down
  - input pipeline is the bottleneck
  - graphics card is underused and training is CPU bound
  - accelerator starves waiting for the data loader
  - low throughput with a small model or batch
  - host to device copies on every step
documentation: >-
  A device stays busy only while Python queues the next step before the current one ends. Reading a result, loading
  a batch or copying arrays between steps empties that queue, and so do steps that are shorter than their dispatch.
diagnostic:
  text: >-
    Add the `idle` lines to your loop, just before the step. If the device is idle at most steps, take out the
    logging and then reuse one batch, to see which of them is to blame. If neither is, look at the bytes sent from
    the host, and then at how little work a step does.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpy as np

    step = jax.jit(lambda w, batch: (w - 0.1 * batch, w.sum()))
    params, batches, log = jnp.ones(4), [np.ones(4, "float32")] * 10, []
    params, loss = jax.block_until_ready(step(params, batches[0]))
  code: |
    idle = 0
    for batch in batches:
        idle += loss.is_ready()
        params, loss = step(params, batch)
        log.append(float(loss))  # your logging
    print("idle before", idle, "of", len(batches), "steps")
    print("bytes from the host", sum(x.nbytes for x in jax.tree.leaves((params, batch)) if isinstance(x, np.ndarray)))
solutions:
  - cause: >-
      The loop reads a result on every step, with `float`, `.item()`, `print` or an `if`, and so waits for the
      device.
    sign: >-
      The idle count drops when the logging is taken out.
    fix: >-
      Keep the metrics as JAX arrays, and fetch them with one `jax.device_get` every so many steps. Logs and checks
      for NaN then lag by that many steps.
    example: |
      import jax
      import jax.numpy as jnp

      step = jax.jit(lambda w: (w / 2, w.sum()))

      def train(record):
          w, log = jnp.full(2, 4.0), []
          for _ in range(4):
              w, loss = step(w)
              log.append(record(loss))
          waits = sum(not isinstance(entry, jax.Array) for entry in log)  # each was read inside the loop
          return jax.device_get(log), waits

      # before
      log, waits = train(record=float)
      assert log == [8, 4, 2, 1] and waits == 0, f"the loop waited for the device in {waits} of 4 steps"

      # after
      log, waits = train(record=lambda loss: loss)
      assert log == [8, 4, 2, 1] and waits == 0, f"the loop waited for the device in {waits} of 4 steps"
  - cause: >-
      Batches are prepared one at a time in the training thread, more slowly than the device uses them.
    sign: >-
      The idle count drops when one batch is reused.
    fix: >-
      Prepare batches ahead in workers, with `prefetch` and `num_parallel_calls` in tf.data, `num_workers` in
      PyTorch, or a `ThreadPoolExecutor`. Waiting batches take host memory, and `Executor.map` queues all of its
      items at once. Threads help only where loading releases the GIL, as file reads do; worker processes must be
      started with `spawn`.
    example: |
      import functools
      import threading
      from concurrent.futures import ThreadPoolExecutor

      import jax
      import jax.numpy as jnp
      import numpy as np

      step = jax.jit(lambda total, batch: total + batch.sum())
      in_training_thread = []

      def load(i):
          in_training_thread.append(threading.current_thread() is threading.main_thread())
          return np.full(2, i, "float32")

      # before
      total = functools.reduce(step, map(load, range(8)), jnp.zeros(()))
      assert total == 56 and not any(in_training_thread), f"{sum(in_training_thread)} loads held up the loop"

      # after
      with ThreadPoolExecutor(4) as pool:
          total = functools.reduce(step, pool.map(load, range(8)), jnp.zeros(()))
      assert total == 56 and not any(in_training_thread), f"{sum(in_training_thread)} loads held up the loop"
  - cause: >-
      Weights or a whole data set are NumPy arrays, so they are copied to the device on every call.
    sign: >-
      The bytes from the host are far more than one batch.
    fix: >-
      Call `jax.device_put` on them once, before the loop. They then occupy device memory for as long as you keep
      them. `jax.transfer_guard("log")` reports the implicit copies that remain.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      restored = {"w": np.ones((256, 256), "float32")}
      predict = jax.jit(lambda params, x: x @ params["w"])

      def evaluate(params):
          sent = 0
          for _ in range(10):
              sent += sum(x.nbytes for x in jax.tree.leaves(params) if isinstance(x, np.ndarray))
              y = predict(params, jnp.ones(256))
          return y, sent

      # before
      y, sent = evaluate(restored)
      assert y[0] == 256 and sent == 0, f"{sent:,} bytes of weights came from the host"

      # after
      y, sent = evaluate(jax.device_put(restored))
      assert y[0] == 256 and sent == 0, f"{sent:,} bytes of weights came from the host"
  - cause: >-
      Each step does so little work that the device finishes before Python can dispatch the next.
    sign: >-
      The device stays idle without logging and with a reused batch.
    fix: >-
      Run many steps in one call, with `jax.lax.scan` over a stack of batches inside `jax.jit`. Python then sees the
      state only between calls. A larger batch also fills the device, but changes the training.
    example: |
      import jax
      import jax.numpy as jnp

      batches = jnp.ones((50, 4))
      calls = []

      def step(w, batch):
          return w + batch, None

      def dispatch(f, *args):
          calls.append(f)
          return f(*args)

      # before
      one, w = jax.jit(step), jnp.zeros(4)
      for batch in batches:
          w, _ = dispatch(one, w, batch)
      assert w[0] == 50 and len(calls) == 1, f"{len(calls)} calls for 50 tiny steps"

      # after
      many, w = jax.jit(lambda w, batches: jax.lax.scan(step, w, batches)), jnp.zeros(4)
      w, _ = dispatch(many, w, batches)
      assert w[0] == 50 and len(calls) == 1, f"{len(calls)} calls for 50 tiny steps"
references:
  - https://docs.jax.dev/en/latest/async_dispatch.html
  - https://docs.jax.dev/en/latest/201/profiling.html
tags: [gpu, performance, training]
backgroundTag: slow-or-recompiling

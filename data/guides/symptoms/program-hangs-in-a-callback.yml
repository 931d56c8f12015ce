id: program-hangs-in-a-callback
repo: jax-ml/jax
slug: program-hangs-in-a-callback
writtenBy: model
title: The program hangs in a callback
symptoms:
  - pure_callback never returns
  - io_callback freezes at random
  - jax.debug.callback stalls a while_loop or scan
  - deadlock with jax.numpy inside a host function
  - jitted code that calls SciPy gets stuck on the CPU
  - process sits idle at 0% CPU in block_until_ready
  - logging or progress bar callback locks up training
  - hang appeared after upgrading from 0.4.31
  - works with disable_jit and freezes with jit
  - JAX called from inside JAX blocks forever
documentation: >-
  A callback runs while the compiled program waits for it, so JAX work that the callback starts can end up waiting
  for that same program. Its arguments are JAX arrays, which makes even `x + 1` such work. The deadlock depends on
  timing, so it may come only now and then.
diagnostic:
  text: >-
    Call your callback directly like this, with arguments like those that it really gets. Any compilation means that
    it runs JAX operations. To see where a stuck process waits, call `faulthandler.dump_traceback_later(60)` at its
    start.
  setup: |
    import jax
    import jax.numpy as jnp

    args = (jnp.ones(3),)

    def callback(x):
        return x + 1
  code: |
    events = []
    jax.monitoring.register_event_duration_secs_listener(lambda name, seconds, **_: events.append(name))
    jax.clear_caches()
    callback(*args)
    print("JAX computations in the callback:", sum("backend_compile" in name for name in events))
solutions:
  - cause: >-
      The callback calls `jax.numpy` or a jitted function.
    sign: >-
      The count is above 0, and the callback or a function that it calls uses `jnp`.
    fix: >-
      Use only NumPy and SciPy in the callback, and return NumPy arrays. Move the JAX part before or after it. If
      you cannot change the callback, `jax.config.update("jax_cpu_enable_async_dispatch", False)` at start-up has
      ended such hangs on the CPU, at the cost of overlap between Python and the computation.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      x, events = jnp.array([0.0, 4.0]), []
      jax.monitoring.register_event_duration_secs_listener(lambda name, seconds, **_: events.append(name))

      def run(callback):
          """Call it outside a compiled program, where it cannot hang, and count its JAX computations."""
          return callback(x).tolist(), sum("backend_compile" in name for name in events)

      # before
      y, computations = run(lambda x: jnp.sqrt(x))
      assert y == [0, 2] and computations == 0, f"JAX computations in the callback: {computations}"

      # after
      y, computations = run(lambda x: np.sqrt(np.asarray(x)))
      assert y == [0, 2] and computations == 0, f"JAX computations in the callback: {computations}"
  - cause: >-
      The callback does arithmetic, indexing or a comparison on its arguments, which are still JAX arrays.
    sign: >-
      The count is above 0, although the callback never names `jnp`.
    fix: >-
      Convert the arguments on its first line, with `np.asarray(x)` or `jax.tree.map(np.asarray, args)`. The
      converted arrays may be read-only, so copy one before writing to it.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      step, events = jnp.array(10), []
      jax.monitoring.register_event_duration_secs_listener(lambda name, seconds, **_: events.append(name))

      def run(callback):
          """Call it outside a compiled program, where it cannot hang, and count its JAX computations."""
          events.clear()
          return bool(callback(step)), sum("backend_compile" in name for name in events)

      # before
      due, computations = run(lambda step: step % 5 == 0)
      assert due and computations == 0, f"JAX computations in the callback: {computations}"

      # after
      due, computations = run(lambda step: np.asarray(step) % 5 == 0)
      assert due and computations == 0, f"JAX computations in the callback: {computations}"
references:
  - https://github.com/jax-ml/jax/issues/24255
  - https://github.com/jax-ml/jax/issues/25861
  - https://github.com/pasteurlabs/tesseract-jax/pull/177
tags: [debugging, jit, cpu]
backgroundTag: hang

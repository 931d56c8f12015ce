id: memory-grows-with-every-step
repo: jax-ml/jax
slug: memory-grows-with-every-step
writtenBy: model
title: Memory use grows with every step
symptoms:
  - memory leak in the training loop
  - RAM keeps increasing each iteration
  - free memory shrinks from epoch to epoch
  - GPU memory is not freed between runs of a sweep
  - del and gc.collect do not release memory
  - RSS climbs when a jitted function is called repeatedly
  - VRAM creeps up over time
  - card fills slowly as I append outputs or metrics
  - host memory leaks with varying input shapes
  - old models are never garbage collected
  - live arrays pile up in a long run
documentation: >-
  JAX frees an array when nothing refers to it any more, and it keeps compiled programs for reuse. Steady growth
  usually means that a list or a cache still holds arrays, or that each step compiles something new.
diagnostic:
  text: >-
    Run a few passes of your loop like this. Growing bytes mean that arrays are being kept, and the commonest shape
    tells you which. Growing compilations mean that the memory goes to compiled code, in host RAM.
  setup: |
    import collections

    import jax
    import jax.numpy as jnp

    history = []
    predict = jax.jit(lambda i: jnp.full((100, 10), i))

    def one_pass(i):
        history.append(predict(i))
  code: |
    compiled = []
    jax.monitoring.register_event_duration_secs_listener(
        lambda event, seconds, **_: "backend_compile" in event and compiled.append(seconds))
    for i in range(3):
        one_pass(i)
        print("bytes", sum(x.nbytes for x in jax.live_arrays()), "compilations", len(compiled))
    print(collections.Counter(x.shape for x in jax.live_arrays()).most_common(1))
solutions:
  - cause: >-
      A list of metrics or outputs keeps large arrays from every step on the device.
    sign: >-
      The bytes grow by the same amount on each pass, and one shape keeps multiplying.
    fix: >-
      Store only the numbers that you need, reduced inside the step or read with `float()`. If you need whole
      outputs, move them off with `jax.device_get` or write them to disk; on the host they still fill RAM.
    example: |
      import gc

      import jax
      import jax.numpy as jnp

      @jax.jit
      def step(i):
          logits = jnp.full((100, 100), i, jnp.float32)
          return {"loss": logits.mean(), "logits": logits}

      def live_bytes():
          gc.collect()
          return sum(x.nbytes for x in jax.live_arrays())

      # before
      history = [step(i) for i in range(20)]
      kept = live_bytes()
      assert round(history[-1]["loss"].item()) == 19 and kept < 1000, f"{kept:,} bytes are kept"

      # after
      history = [{"loss": step(i)["loss"]} for i in range(20)]
      kept = live_bytes()
      assert round(history[-1]["loss"].item()) == 19 and kept < 1000, f"{kept:,} bytes are kept"
  - cause: >-
      Every step has a new shape, and the program compiled for each shape stays in the cache.
    sign: >-
      The compilations keep rising while the bytes stay level.
    fix: >-
      Pad inputs to a few fixed sizes with `np.pad`, and mask the padding wherever it would change the result. Where
      shapes must vary, call `jax.clear_caches()` now and then, after which everything compiles again.
    example: |
      import jax
      import numpy as np

      total = jax.jit(lambda x: x.sum())
      rows = [np.ones(n, "float32") for n in range(1, 11)]
      compiled = []
      jax.monitoring.register_event_duration_secs_listener(
          lambda event, seconds, **_: "backend_compile" in event and compiled.append(seconds))

      # before
      totals = [total(row).item() for row in rows]
      assert totals == list(range(1, 11)) and len(compiled) == 1, f"{len(compiled)} programs were compiled"

      # after
      totals = [total(np.pad(row, (0, -len(row) % 16))).item() for row in rows]
      assert totals == list(range(1, 11)) and len(compiled) == 1, f"{len(compiled)} programs were compiled"
  - cause: >-
      An object that holds arrays is a static argument, often `self`, and the jit cache keeps every such object
      alive.
    sign: >-
      Bytes and compilations both rise with each new model, even after `del`.
    fix: >-
      Register the class as a pytree, for example with `jax.tree_util.register_dataclass`, and drop
      `static_argnums`. All instances with the same shapes then share one program. For code that you cannot change,
      call `jax.clear_caches()` between runs.
    example: |
      import dataclasses
      import functools
      import gc

      import jax
      import jax.numpy as jnp

      def live_bytes():
          gc.collect()
          return sum(x.nbytes for x in jax.live_arrays())

      # before
      @dataclasses.dataclass(eq=False)
      class Model:
          w: jax.Array

          @functools.partial(jax.jit, static_argnums=0)
          def predict(self, x):
              return self.w @ x

      results = [Model(jnp.ones(10_000)).predict(jnp.ones(10_000)).item() for _ in range(5)]
      kept = live_bytes()
      assert results == [10_000] * 5 and kept < 1000, f"{kept:,} bytes of discarded models are kept"

      # after
      @jax.tree_util.register_dataclass
      @dataclasses.dataclass(eq=False)
      class Model:
          w: jax.Array

          @jax.jit
          def predict(self, x):
              return self.w @ x

      results = [Model(jnp.ones(10_000)).predict(jnp.ones(10_000)).item() for _ in range(5)]
      kept = live_bytes()
      assert results == [10_000] * 5 and kept < 1000, f"{kept:,} bytes of discarded models are kept"
references:
  - https://github.com/jax-ml/jax/issues/2072
  - https://github.com/jax-ml/jax/issues/11923
  - https://github.com/jax-ml/jax/issues/10828
tags: [memory, caching, jit]
backgroundTag: growing-memory

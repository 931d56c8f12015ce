id: compiles-again-on-every-start
repo: jax-ml/jax
slug: compiles-again-on-every-start
writtenBy: model
title: Everything compiles again each time the script starts
symptoms:
  - long warm-up on every run
  - persistent compilation cache does not work
  - cache directory stays empty
  - jit cache is lost after restarting the notebook kernel
  - no cache hits between processes
  - how to save a compiled function to disk
  - cold start is slow after each restart or deploy
  - JAX_COMPILATION_CACHE_DIR seems to be ignored
  - every Slurm job or container recompiles the model
  - another seed misses the disk cache
  - XLA executables are not reused across launches
documentation: >-
  Compiled code lives only as long as the process, unless the persistent compilation cache is on and the program
  qualifies for it. Even a hit saves only XLA's part: every new process still traces and lowers the function.
diagnostic:
  text: >-
    Run this in two separate starts, on the slow function and its arguments. A cache hit needs a directory, a
    compile time above the minimum, the same fingerprint both times and, in JAX 0.10.2, no callback. With a
    directory set, `jax_explain_cache_misses` also logs why an entry is not written.
  setup: |
    import hashlib

    import jax
    import numpy as np

    f = jax.jit(lambda x: 2 * x)
    args = (np.ones(3, "float32"),)
  code: |
    text = f.lower(*args).as_text()
    print("directory", jax.config.jax_compilation_cache_dir)
    print("minimum seconds", jax.config.jax_persistent_cache_min_compile_time_secs)
    print("callback", "callback" in text)
    print("fingerprint", hashlib.sha256(text.encode()).hexdigest()[:8])
solutions:
  - cause: >-
      The persistent cache is off, as it is by default.
    sign: >-
      The directory is `None`.
    fix: >-
      Set `jax_compilation_cache_dir`, or the variable `JAX_COMPILATION_CACHE_DIR`, before the first compilation.
      Choose a directory that outlives the job or container. JAX runs the code that it finds there, so only people
      you trust should have write access to it.
    example: |
      import jax
      import numpy as np

      jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
      events = []
      jax.monitoring.register_event_listener(lambda event, **_: events.append(event))

      def start(f):
          """Stand in for a new process, and say whether f came from the disk."""
          jax.clear_caches()
          events.clear()
          assert jax.jit(f)(np.float32(3)).item() == 6
          return "/jax/compilation_cache/cache_hits" in events

      # before
      hits = [start(lambda x: 2 * x) for _ in range(2)]
      assert hits == [False, True], f"cache hits in two starts: {hits}"

      # after
      jax.config.update("jax_compilation_cache_dir", "jax-cache")
      hits = [start(lambda x: 2 * x) for _ in range(2)]
      assert hits == [False, True], f"cache hits in two starts: {hits}"
  - cause: >-
      Each function compiles in less than a second, and JAX does not store those by default.
    sign: >-
      The directory is set but stays empty or nearly so, and the minimum is 1.0.
    fix: >-
      Set `jax_persistent_cache_min_compile_time_secs` to 0. The directory then gains a file for every small
      operation too.
    example: |
      import jax
      import numpy as np

      jax.config.update("jax_compilation_cache_dir", "jax-cache")
      events = []
      jax.monitoring.register_event_listener(lambda event, **_: events.append(event))

      def start(f):
          """Stand in for a new process, and say whether f came from the disk."""
          jax.clear_caches()
          events.clear()
          assert jax.jit(f)(np.float32(3)).item() == 6
          return "/jax/compilation_cache/cache_hits" in events

      # before
      hits = [start(lambda x: 2 * x) for _ in range(2)]
      assert hits == [False, True], f"cache hits in two starts: {hits}"

      # after
      jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
      hits = [start(lambda x: 2 * x) for _ in range(2)]
      assert hits == [False, True], f"cache hits in two starts: {hits}"
  - cause: >-
      The function contains a host callback, such as `jax.debug.print`, and JAX 0.10.2 does not store such programs.
    sign: >-
      The diagnostic prints `callback True`.
    fix: >-
      Take `jax.debug.print` and `jax.debug.callback` out of the jitted function, and return the values that they
      showed. Or upgrade: JAX 0.12.1 stores programs with callbacks too.
    runOn: [0.10.2]
    example: |
      import jax
      import numpy as np

      jax.config.update("jax_compilation_cache_dir", "jax-cache")
      jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
      events = []
      jax.monitoring.register_event_listener(lambda event, **_: events.append(event))

      def start(f):
          """Stand in for a new process, and say whether f came from the disk."""
          jax.clear_caches()
          events.clear()
          assert jax.jit(f)(np.float32(3)).item() == 6
          return "/jax/compilation_cache/cache_hits" in events

      # before
      def double(x):
          jax.debug.print("x is {}", x)
          return 2 * x

      hits = [start(double) for _ in range(2)]
      assert hits == [False, True], f"cache hits in two starts: {hits}"

      # after
      def double(x):
          return 2 * x

      hits = [start(double) for _ in range(2)]
      assert hits == [False, True], f"cache hits in two starts: {hits}"
  - cause: >-
      A value that differs between runs, such as a seed or a hyperparameter, is a constant in the program.
    sign: >-
      The fingerprint changes from one start to the next.
    fix: >-
      Pass the value as an argument of the jitted function. New shapes, another jaxlib or another kind of device
      still need new entries.
    example: |
      import jax
      import numpy as np

      jax.config.update("jax_compilation_cache_dir", "jax-cache")
      jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
      events = []
      jax.monitoring.register_event_listener(lambda event, **_: events.append(event))
      x = np.float32(3)

      def start(run, scale):
          jax.clear_caches()  # stands in for a new process
          events.clear()
          assert run(scale).item() == 3 * scale
          return "/jax/compilation_cache/cache_hits" in events

      # before
      run = lambda scale: jax.jit(lambda x: scale * x)(x)
      hits = [start(run, 2.0), start(run, 4.0)]
      assert hits == [False, True], f"cache hits in two starts: {hits}"

      # after
      run = lambda scale: jax.jit(lambda x, scale: scale * x)(x, scale)
      hits = [start(run, 2.0), start(run, 4.0)]
      assert hits == [False, True], f"cache hits in two starts: {hits}"
references:
  - https://github.com/jax-ml/jax/issues/21908
  - https://github.com/OpenSourceEconomics/pylcm/pull/397
  - https://github.com/jax-ml/jax/issues/22281
tags: [caching, jit, config]
backgroundTag: slow-or-recompiling

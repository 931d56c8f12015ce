id: "2b7bdfb0e8c5"
repo: jax-ml/jax
slug: os-fork-incompatible-with-jax
writtenBy: model
errorMessage: "os.fork() was called. os.fork() is incompatible with multithreaded code, and JAX is multithreaded, so this will likely lead to a deadlock."
errorClass: RuntimeWarning
severity: warning
symptoms: [deadlock, hang, hangs, multiprocessing, DataLoader workers]
documentation: >-
  A forked child gets a copy of the parent's memory but only one of its threads. Locks that JAX's
  other threads held stay locked for ever, so the child can hang when it touches JAX. The warning is
  armed once JAX has started a backend, and fires whatever the child goes on to do.
triggerScenarios: >-
  `multiprocessing` or `ProcessPoolExecutor` with the `fork` start method, the default on Linux
  before Python 3.14. A PyTorch `DataLoader` with `num_workers` above zero.
solutions:
  - >-
    Start workers with `multiprocessing.get_context("spawn")`; a `DataLoader` takes
    `multiprocessing_context="spawn"`. Workers start more slowly, their functions must be picklable,
    and the script needs an `if __name__ == "__main__":` guard. They do not run the code under that
    guard, so repeat its `jax.config.update` calls in the worker: without `jax_enable_x64` it
    computes in `float32`.
  - >-
    Create the pool before the first JAX computation or call to `jax.devices()`, and keep its
    workers alive.
  - >-
    Use threads instead, or `num_workers=0`. Compiled JAX functions release the GIL while they run.
  - >-
    If the child at once executes another program, as a shell command does, a deadlock is unlikely
    and you can filter the warning.
exampleFix: |
  import math
  import multiprocessing

  import jax.numpy as jnp

  sizes = jnp.arange(3, 6).tolist()

  # before
  if __name__ == "__main__":
      with multiprocessing.get_context("fork").Pool(1) as pool:
          counts = pool.map(math.factorial, sizes)

  # after
  if __name__ == "__main__":
      with multiprocessing.get_context("spawn").Pool(1) as pool:
          counts = pool.map(math.factorial, sizes)
      assert counts == [6, 24, 120]
references:
  - https://github.com/Smithsonian/layup/issues/302
tags: [cpu, config]
backgroundTag: multi-process-setup

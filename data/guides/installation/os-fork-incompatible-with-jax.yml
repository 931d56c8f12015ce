id: "2b7bdfb0e8c5"
repo: jax-ml/jax
slug: os-fork-incompatible-with-jax
writtenBy: model
errorMessage: "os.fork() was called. os.fork() is incompatible with multithreaded code, and JAX is multithreaded, so this will likely lead to a deadlock."
errorClass: RuntimeWarning
severity: warning
symptoms: [deadlock, hang, hangs, multiprocessing, DataLoader workers]
documentation: >-
  The process forked after JAX had started its threads, which can deadlock the child. A forked child
  gets a copy of the parent's memory but only one of its threads. Locks that JAX's other threads
  held stay locked for ever, so the child can hang when it touches JAX. The warning is armed once
  JAX has started a backend, and fires whatever the child goes on to do.
triggerScenarios: >-
  `multiprocessing` or `ProcessPoolExecutor` with the `fork` start method, the default on Linux
  before Python 3.14. A PyTorch `DataLoader` with `num_workers` above zero.
solutions:
  - cause: A process that has started JAX forks, usually for a pool or a data loader.
    fix: >-
      Start workers with `multiprocessing.get_context("spawn")`, or give a `DataLoader`
      `multiprocessing_context="spawn"`. The script then needs a `__main__` guard, and workers must
      repeat any `jax.config.update` under it. Threads or `num_workers=0` also work. A child that at
      once runs another program is unlikely to deadlock.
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

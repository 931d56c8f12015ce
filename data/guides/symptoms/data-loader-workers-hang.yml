id: data-loader-workers-hang
repo: jax-ml/jax
slug: data-loader-workers-hang
writtenBy: model
title: Data loader workers or a multiprocessing pool hang
symptoms:
  - PyTorch DataLoader freezes with num_workers above 0
  - Pool.map never returns after using jax
  - ProcessPoolExecutor is stuck
  - training stalls on the first batch at 0 percent CPU
  - works with num_workers=0 only
  - child process blocks on its first jnp call
  - deadlock after os.fork with multithreaded JAX
  - first next(iter(loader)) never returns
  - collate_fn with jnp locks up the workers
  - subprocess or joblib worker waits forever
  - input pipeline freezes on Linux but not on macOS
documentation: >-
  A forked worker inherits JAX's locks and state but none of its threads, so a JAX call in the worker can wait
  forever. Forking is the default way to start workers on Linux before Python 3.14.
diagnostic:
  text: >-
    Run this in the main process, before the workers start. `fork` is unsafe once JAX has run anything. A JAX array
    in a sample means that the workers call JAX themselves; check the output of your collate function too.
  setup: |
    import multiprocessing

    import jax
    import jax.numpy as jnp

    dataset = [{"image": jnp.ones((2, 2)), "label": 1}]
  code: |
    default = multiprocessing.get_all_start_methods()[0]
    print("start method", multiprocessing.get_start_method(allow_none=True) or default)
    print("JAX arrays in a sample", sum(isinstance(x, jax.Array) for x in jax.tree.leaves(dataset[0])))
solutions:
  - cause: >-
      The workers are forked from a process in which JAX is already running.
    sign: >-
      The start method is `fork`.
    fix: >-
      Start them with `multiprocessing.get_context("spawn")`, passed as `multiprocessing_context` to a PyTorch
      `DataLoader` or as `mp_context` to a `ProcessPoolExecutor`. The worker's code must be importable and its data
      picklable, and the script needs an `if __name__ == "__main__":` guard. A `ThreadPoolExecutor` avoids new
      processes altogether.
    example: |
      import multiprocessing

      import jax.numpy as jnp

      params = jnp.ones(3)  # JAX's threads are running from here on

      # before
      context = multiprocessing.get_context()
      method = context.get_start_method()
      assert method == "spawn", f"context.Pool() would start its workers with {method}"

      # after
      context = multiprocessing.get_context("spawn")
      method = context.get_start_method()
      assert method == "spawn", f"context.Pool() would start its workers with {method}"
  - cause: >-
      The dataset or the collate function calls `jax.numpy` or `jax.random`, so every worker needs a working JAX.
    sign: >-
      A sample or a batch contains JAX arrays.
    fix: >-
      Use NumPy in everything that the workers run, and call `jax.device_put` on the finished batch in the main
      process. Do this with `spawn` too, where each worker that calls JAX would try to claim the accelerator.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      samples = [np.full(2, i, "float32") for i in range(3)]

      # before
      def collate(samples):
          return jnp.stack(samples)

      batch = collate(samples)
      assert batch.sum() == 6 and not isinstance(batch, jax.Array), f"a worker would build a JAX {type(batch).__name__}"

      # after
      def collate(samples):
          return np.stack(samples)

      batch = collate(samples)
      assert batch.sum() == 6 and not isinstance(batch, jax.Array), f"a worker would build a JAX {type(batch).__name__}"
references:
  - https://github.com/jax-ml/jax/issues/3382
  - https://github.com/jax-ml/jax/issues/4228
  - https://github.com/jax-ml/jax/issues/9767
tags: [training, debugging]
backgroundTag: hang

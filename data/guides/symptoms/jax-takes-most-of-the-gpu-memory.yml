id: jax-takes-most-of-the-gpu-memory
repo: jax-ml/jax
slug: jax-takes-most-of-the-gpu-memory
writtenBy: model
title: JAX takes most of the GPU's memory, even for a tiny model
symptoms:
  - nvidia-smi shows 75 percent of VRAM used after one operation
  - creating a small array allocates gigabytes
  - GPU memory use does not change with batch size
  - cannot share the GPU with PyTorch or a second process
  - XLA_PYTHON_CLIENT_PREALLOCATE has no effect
  - deleting arrays does not free GPU memory
  - card is almost full right after import and the first op
  - JAX hogs or reserves all video memory
  - VRAM is not released in a notebook
  - preallocation leaves no room for other users
  - idle process holds tens of GB
documentation: >-
  By default JAX reserves 75% of a GPU's memory when it first uses the GPU, and places its arrays inside that pool.
  `nvidia-smi` shows the pool, which does not shrink when arrays are freed.
diagnostic:
  text: >-
    Run this where `nvidia-smi` looks too high. If the live arrays and `bytes_in_use` are small, you are seeing the
    pool; if they are large, your program holds that memory. A CPU has no such statistics and prints `None` for
    them.
  setup: |
    import os

    import jax
    import jax.numpy as jnp

    weights = jnp.ones((256, 256))
  code: |
    stats = jax.local_devices()[0].memory_stats() or {}
    print("live arrays", sum(x.nbytes for x in jax.live_arrays()))
    print("in use", stats.get("bytes_in_use"), "peak", stats.get("peak_bytes_in_use"))
    print("preallocate", os.environ.get("XLA_PYTHON_CLIENT_PREALLOCATE"))
solutions:
  - cause: >-
      Preallocation is on, as it is by default.
    sign: >-
      Little is in use, and `preallocate` is `None`.
    fix: >-
      Start the program with `XLA_PYTHON_CLIENT_PREALLOCATE=false`, or choose a smaller pool with
      `XLA_CLIENT_MEM_FRACTION=.30`, formerly `XLA_PYTHON_CLIENT_MEM_FRACTION`. Without preallocation memory
      fragments more easily, so leave it on for a job that has the GPU to itself.
    needs: a GPU
  - cause: >-
      The variable is set in Python after JAX has already started on the GPU.
    sign: >-
      `preallocate` is `false`, but three quarters of the card are taken from the start.
    fix: >-
      Set `XLA_PYTHON_CLIENT_PREALLOCATE` in the shell, or in `os.environ` above all other imports. In a notebook,
      restart the kernel first.
    needs: a GPU
  - cause: >-
      Freed memory stays in JAX's pool for reuse, even with preallocation off.
    sign: >-
      `bytes_in_use` has fallen, but `nvidia-smi` stays at its highest value.
    fix: >-
      Start the program with `XLA_PYTHON_CLIENT_ALLOCATOR=platform`, which gives freed memory back. It is very slow,
      so for regular work run the JAX part in a process of its own, and let it exit.
    needs: a GPU
  - cause: >-
      A second name still refers to large arrays that you have finished with, such as weights before a cast.
    sign: >-
      The live arrays are much larger than the model.
    fix: >-
      Rebind the old name to the new arrays, or `del` it. In a notebook, the output history `Out` also keeps every
      value that a cell has displayed.
    example: |
      import gc

      import jax
      import jax.numpy as jnp

      def load():
          return jnp.ones((500, 500), jnp.float32)

      def live_bytes():
          gc.collect()
          return sum(x.nbytes for x in jax.live_arrays())

      # before
      loaded = load()
      params = loaded.astype(jnp.bfloat16)
      held = live_bytes()
      assert held < 1.1 * params.nbytes, f"{held:,} bytes are held for {params.nbytes:,} bytes of weights"

      # after
      loaded = load()
      params = loaded.astype(jnp.bfloat16)
      del loaded
      held = live_bytes()
      assert held < 1.1 * params.nbytes, f"{held:,} bytes are held for {params.nbytes:,} bytes of weights"
references:
  - https://docs.jax.dev/en/latest/201/gpu-memory.html
tags: [gpu, memory, config]
backgroundTag: growing-memory

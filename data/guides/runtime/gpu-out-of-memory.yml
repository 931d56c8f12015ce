id: "ab372bbdcf47"
repo: jax-ml/jax
slug: gpu-out-of-memory
writtenBy: model
errorMessage: "Out of memory while trying to allocate {size} bytes."
wordings:
  - "Out of memory while trying to allocate {size}"
  - "Failed to allocate request for {size} ({bytes}B) on device ordinal {ordinal}"
errorClass: JaxRuntimeError
common: 2
needs: a GPU
symptoms: [OOM, RESOURCE_EXHAUSTED, CUDA or GPU out of memory, VRAM full, preallocation, memory leak]
compare: memory
documentation: >-
  The GPU had no free block of the stated size in JAX's memory pool, which by default starts at 75%
  of the card. The figure is the one request that failed, often all the temporaries of a compiled
  function together, not the total in use. Because execution is asynchronous, the traceback may
  point at a later line that merely reads the result.
triggerScenarios: >-
  A request near or above the card's size means that the batch, the sequence or an intermediate
  array is too big. A small request means that memory was already full, of your own arrays or of
  another process's.
commonSituations: >-
  Differentiating through a long `scan`, mapping over a whole data set with `jax.vmap`, or loading
  data with a TensorFlow that has claimed the GPU.
solutions:
  - cause: One step needs more memory than the card has free.
    fix: >-
      Lower the batch size, once you have checked that no step combines shape `(n, 1)` with `(n,)`:
      that `(n, n)` array is wrong at any size. `jax.lax.map(f, xs, batch_size=n)` can replace a
      large `jax.vmap`, and `jax.checkpoint` saves activations by recomputing them. If the request
      is well under the card's size, look for other processes in `nvidia-smi`.
    sign: A single request is for a gigabyte or more.
    when: {size: '>=1GiB,<200GiB'}
    only: {size: <200GiB}
  - cause: The memory was already full.
    fix: >-
      Look in `nvidia-smi` for other processes, and end them or start each with
      `XLA_PYTHON_CLIENT_PREALLOCATE=false`. Keep TensorFlow off the card with
      `tf.config.set_visible_devices([], "GPU")`. If yours is alone, `jax.live_arrays()` lists what
      it holds, such as results that a loop keeps.
    sign: The request that failed is under 128 MiB.
    when: {size: <128MiB}
    only: {size: <200GiB}
  - cause: A shape is wrong, or grows with the square of a length.
    fix: >-
      Print the shapes that enter the failing step. Combining `(n, 1)` with `(n,)` builds an `(n,
      n)` array, so drop the stray axis with `squeeze`. If you do mean all pairs, full attention or
      a Jacobian, compute it in pieces with `jax.lax.map`.
    sign: The request is 200 GiB or more, beyond nearly every card.
    when: {size: '>=200GiB'}
    only: {size: '>=1GiB'}
  - cause: The program nearly fits, but the pool leaves a quarter of the card unused.
    fix: >-
      Start it with `XLA_PYTHON_CLIENT_MEM_FRACTION=0.9`. Going much higher starves cuDNN and NCCL,
      which allocate outside the pool. JAX 0.12.1 lets the pool grow by itself while the variable is
      unset.
    sign: A slightly smaller batch works, and `nvidia-smi` shows free memory.
    only: {size: <200GiB}
preventionTips:
  - >-
    `jax.jit(f).lower(*args).compile().memory_analysis()` reports what a function needs without
    running it.
references:
  - https://github.com/jax-ml/jax/issues/13428
  - https://github.com/jax-ml/jax/issues/788
  - https://github.com/google-deepmind/jax_privacy/issues/10
  - https://github.com/google-deepmind/weathernext/issues/7
tags: [gpu, xla]
backgroundTag: out-of-memory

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
  - cause: One step needs more memory than the card has.
    fix: >-
      First see that no step combines shape `(n, 1)` with `(n,)` by accident: with a smaller batch
      that `(n, n)` array fits, and the result is wrong. Then lower the batch size, or replace a
      large `jax.vmap` with `jax.lax.map(f, xs, batch_size=n)`. In training, wrap layers or the loop
      body in `jax.checkpoint`, which recomputes activations, and donate the old state with
      `donate_argnums`. Accumulating gradients over small batches keeps the effective batch.
    sign: The request is a large part of the card's size.
  - cause: The memory was already full.
    fix: >-
      Look in `nvidia-smi` for other processes and end them, or set
      `XLA_PYTHON_CLIENT_PREALLOCATE=false` for each one that shares the card. Keep TensorFlow off
      it with `tf.config.set_visible_devices([], "GPU")`. If yours is the only process,
      `jax.live_arrays()` lists the arrays that it still holds.
    sign: The request is small, in kilobytes or a few megabytes.
    when: {value: size, holds: '*KiB'}
  - cause: One array is far larger than any GPU.
    fix: >-
      Print the shapes that enter the failing step. Combining shape `(n, 1)` with `(n,)` builds an
      `(n, n)` array, so drop the stray axis with `squeeze`. If you do mean all pairs or a full
      Jacobian, compute it in pieces with `jax.lax.map`.
    sign: The request is in terabytes.
    when: {value: size, holds: ['*TiB', '*PiB']}
  - cause: The program nearly fits, but the pool leaves a quarter of the card unused.
    fix: >-
      Start it with `XLA_PYTHON_CLIENT_MEM_FRACTION=0.9`. Going much higher starves cuDNN and NCCL,
      which allocate outside the pool. JAX 0.12.1 lets the pool grow by itself while the variable is
      unset.
    sign: A slightly smaller batch works, and `nvidia-smi` shows free memory.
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

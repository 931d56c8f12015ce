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
documentation: >-
  The GPU had no free block of the stated size in JAX's memory pool, which by default is 75% of the
  card. The figure is the one request that failed, often all the temporaries of a compiled function
  together, not the total in use. Because execution is asynchronous, the traceback may point at a
  later line that merely reads the result.
triggerScenarios: >-
  A request near or above the card's size means that the batch, the sequence or an intermediate
  array is too big. A small request means that memory was already full, of your own arrays or of
  another process's.
commonSituations: >-
  Differentiating through a long `scan`, mapping over a whole data set with `jax.vmap`, or loading
  data with a TensorFlow that has claimed the GPU.
solutions:
  - >-
    Make each step smaller: lower the batch size, or replace a large `jax.vmap` with `jax.lax.map(f,
    xs, batch_size=n)`. Accumulating gradients over small batches keeps the effective batch at some
    cost in speed.
  - >-
    If the request is small, look in `nvidia-smi` for other processes and end them, or set
    `XLA_PYTHON_CLIENT_PREALLOCATE=false` for each one that shares the card. Keep TensorFlow off it
    with `tf.config.set_visible_devices([], "GPU")`.
  - >-
    If the program nearly fits and has the card to itself, start it with
    `XLA_PYTHON_CLIENT_MEM_FRACTION=0.9`. Going much higher starves cuDNN and NCCL, which allocate
    outside the pool.
  - >-
    In training, wrap layers or the loop body in `jax.checkpoint`, which recomputes activations
    instead of storing them, and donate the old state with `donate_argnums`.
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

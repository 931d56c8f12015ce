id: "5c0d679af4a5"
repo: jax-ml/jax
slug: cuda-error-out-of-memory
writtenBy: model
errorMessage: "failed to allocate {size} ({bytes} bytes) from device: CUDA_ERROR_OUT_OF_MEMORY: out of memory"
wordings:
  - "CUDA_ERROR_OUT_OF_MEMORY: out of memory"
needs: an NVIDIA GPU
explainedBy:
  - failed-to-alloc-unified-memory
compare: memory
documentation: >-
  The NVIDIA driver itself refused memory, as opposed to JAX's pool running dry. At start-up, a
  series of these lines with shrinking sizes is JAX retrying its initial reservation until one fits.
  Later on, it means that too little is left outside the pool for kernels, CUDA graphs and library
  handles.
triggerScenarios: >-
  Another process, a desktop session or a second framework already occupies the card. Or the memory
  fraction is set close to 1.
solutions:
  - cause: JAX asked for a large block for its pool, and the card no longer has that much free.
    fix: >-
      Set `XLA_PYTHON_CLIENT_PREALLOCATE=false` before starting, so that JAX takes memory only as it
      needs it; the price is more fragmentation. If it is set already, end other users of the card
      or lower the batch size.
    sign: The driver refused 1 GiB or more.
    when: {size: '>=1GiB', unless: {text: [graph, command buffer*]}}
  - cause: Other processes have filled the card.
    fix: >-
      Choose an idle GPU with `CUDA_VISIBLE_DEVICES`, or give each of several processes a share
      through `XLA_PYTHON_CLIENT_MEM_FRACTION`.
    sign: The driver refused even a block under 128 MiB.
    when: {size: <128MiB, unless: {text: [graph, command buffer*]}}
  - cause: There is no room outside the pool for a CUDA graph.
    fix: >-
      Lower `XLA_PYTHON_CLIENT_MEM_FRACTION`, or set `XLA_FLAGS=--xla_gpu_enable_command_buffer=`
      (with an empty value), which adds some launch overhead.
    sign: The message mentions a graph or a command buffer.
    when: {text: [graph, command buffer*]}
references:
  - https://github.com/jax-ml/jax/issues/788
  - https://github.com/jax-ml/jax/issues/10830
  - https://github.com/jax-ml/jax/issues/17217
tags: [gpu]
backgroundTag: out-of-memory

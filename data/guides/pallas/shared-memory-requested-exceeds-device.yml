id: "a251972b10e9"
repo: jax-ml/jax
slug: shared-memory-requested-exceeds-device
writtenBy: model
errorMessage: "Shared memory requested ({requested} b) exceeds device resources ({available} b)."
wordings:
  - "Shared memory requested exceeds device resources."
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  Just before launching an already compiled Triton kernel, JAX compares the shared memory it was
  compiled to use with the most that the GPU grants to a thread block, and the kernel wants more.
  Newer releases print both amounts in bytes. The launcher that makes this check serves `jax_triton`
  and some releases of Pallas.
triggerScenarios: >-
  A fused attention or matrix product kernel has large tiles, a large head dimension or many
  pipeline stages. Its settings were chosen on a GPU with more shared memory.
solutions:
  - >-
    Pass smaller tile sizes to the kernel, or a smaller `num_stages` to `jax_triton.triton_call` or
    the Pallas compiler parameters. Either can lower throughput, so reduce one step at a time.
  - >-
    Feed the kernel 16-bit inputs if it now gets `float32`, which halves each tile and the precision
    with it.
  - >-
    Turn off the fused kernel in the model's configuration and let XLA compile the layer.
references:
  - https://github.com/jax-ml/jax/issues/17320
  - https://github.com/jax-ml/jax-triton/issues/225
tags: [pallas, gpu]
backgroundTag: out-of-memory

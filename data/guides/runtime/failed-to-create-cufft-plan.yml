id: "3fac085c5a31"
repo: jax-ml/jax
slug: failed-to-create-cufft-plan
writtenBy: model
errorMessage: "Failed to create cuFFT batched plan with scratch allocator"
wordings:
  - "Failed to create cuFFT batched plan"
  - "Failed to make cuFFT batched plan"
  - "Failed to initialize batched cufft plan with customized allocator: {reason}"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  Before an FFT runs on the GPU, cuFFT builds a plan for its shape and asks for a work area, which
  can be larger than the data. That step failed. In the number logged with it, 2 means that an
  allocation failed and 5 is an internal error.
triggerScenarios: >-
  A very large transform or batch, or little free memory. If a short FFT fails too, cuFFT does not
  match the driver or the other CUDA libraries.
solutions:
  - >-
    Transform fewer signals at once, for example through `jax.lax.map` with a `batch_size`, and use
    `jnp.fft.rfft` for real input.
  - >-
    Lower `XLA_PYTHON_CLIENT_MEM_FRACTION` if the transform is modest, because the plan itself lives
    outside JAX's pool.
  - >-
    If `jnp.fft.fft(jnp.ones(8))` fails, update the driver and reinstall the CUDA extra.
references:
  - https://github.com/jax-ml/jax/issues/9591
  - https://github.com/jax-ml/jax/issues/5147
tags: [gpu]
backgroundTag: gpu-library-failure

id: "fe977a958190"
repo: jax-ml/jax
slug: failed-to-create-cublas-handle
writtenBy: model
errorMessage: "failed to create cublas handle: {status}"
wordings:
  - "Failure to initialize cublas may be due to OOM (cublas needs some free memory when you initialize it, and your deep-learning framework may have preallocated more than its fair share), or may be because this binary was not built with support for the GPU in your machine."
  - "Attempting to perform BLAS operation using StreamExecutor without BLAS support"
  - "Failed to initialize BLAS support"
  - "No BLAS support in stream."
  - "RET_CHECK failure ({location}) stream->parent()->GetBlasGemmAlgorithms(stream, &algorithms)"
  - "INTERNAL: the library was not initialized"
  - "INTERNAL: the resource allocation failed"
  - "No BLAS support for stream"
  - "operation {call} failed: cuBlas has not been initialized"
  - "operation {call} failed: cuBlas allocation failure"
needs: an NVIDIA GPU
documentation: >-
  cuBLAS, the library behind matrix products, could not start on this GPU. Later complaints that
  there is no BLAS support are consequences of that. It needs a little memory of its own, beyond
  what JAX has reserved.
triggerScenarios: >-
  JAX and TensorFlow have both preallocated on one card, or the card has only a few gigabytes. Less
  often, the cuBLAS that was loaded does not support the GPU or the driver.
solutions:
  - >-
    Launch with `XLA_PYTHON_CLIENT_PREALLOCATE=false`, and if TensorFlow is imported, also with
    `TF_FORCE_GPU_ALLOW_GROWTH=true`.
  - >-
    If `nvidia-smi` shows the card almost empty at the moment of failure, reinstall JAX with its
    CUDA extra and take other CUDA toolkits off the library path.
references:
  - https://github.com/jax-ml/jax/issues/13504
  - https://github.com/jax-ml/jax/issues/17217
  - https://github.com/google/flax/issues/3376
tags: [gpu, linalg]
backgroundTag: gpu-library-failure

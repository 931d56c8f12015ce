id: "0fd25d5eab88"
repo: jax-ml/jax
slug: cusolver-internal-error
writtenBy: model
errorMessage: "operation gpusolverDnCreate(&handle) failed: cuSolver internal error"
wordings:
  - "operation cusolverDnCreate(&handle) failed: cuSolver internal error"
  - "operation {call} failed: cuSolver internal error"
  - "INTERNAL: cuSolver internal error"
  - "operation {call} failed: cuSolver has not been initialized"
  - "cuSolver has not been initialized"
  - "operation {call} failed: cuSolver allocation failed"
  - "cuSolver internal error"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  A call to cuSOLVER failed; JAX uses this NVIDIA library for factorizations such as QR, SVD, LU and
  Cholesky. When the failed call is `gpusolverDnCreate`, the library could not even start, so your
  matrix is not the problem. The same status appears when the library cannot be loaded at all.
triggerScenarios: >-
  cuSOLVER is paired with a cuBLAS from another CUDA release, through `LD_LIBRARY_PATH` or pinned
  `nvidia-` packages. Or no GPU memory is left for its handle.
commonSituations: >-
  The first `jnp.linalg` call in a program, or an orthogonal weight initializer, on a GPU where
  everything else works.
solutions:
  - >-
    Install matching library versions with `pip install -U "jax[cuda12]" nvidia-cublas-cu12
    nvidia-cusolver-cu12`, then restart Python. Take any system CUDA off `LD_LIBRARY_PATH` too: JAX
    picks pip's cuSOLVER, but that library looks there for its own dependencies.
  - >-
    If the card is small or shared, try `XLA_PYTHON_CLIENT_PREALLOCATE=false`. If the error stays,
    memory is not the cause.
  - >-
    For a one-off decomposition outside `jax.jit`, move the matrix with `jax.device_put(a,
    jax.devices("cpu")[0])` and factor it there, at the cost of two transfers. Move the factors back
    with `jax.device_put(result, jax.devices()[0])`, or whatever is computed from them runs on the
    CPU too.
references:
  - https://github.com/alonfnt/pcax/issues/13
  - https://github.com/jax-ml/jax/issues/23616
  - https://github.com/jax-ml/jax/issues/21950
  - https://github.com/jax-ml/jax/issues/8916
  - https://github.com/jax-ml/jax/issues/18471
  - https://github.com/jax-ml/jax/issues/4674
  - https://github.com/google-deepmind/alphafold/issues/11
  - https://github.com/jax-ml/jax/pull/28977
tags: [gpu, linalg]
backgroundTag: gpu-library-failure

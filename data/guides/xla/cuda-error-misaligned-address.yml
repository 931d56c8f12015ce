id: cuda-error-misaligned-address
repo: jax-ml/jax
slug: cuda-error-misaligned-address
writtenBy: model
errorMessage: "CUDA_ERROR_MISALIGNED_ADDRESS: misaligned address"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  A GPU kernel read or wrote at an address that is not a multiple of the size it was moving.
  Ordinary JAX code cannot ask for that, so the fault lies in code that XLA generated or in a custom
  kernel. It can depend on array sizes, while the CPU runs the same program well.
solutions:
  - fix: >-
      Upgrade JAX with its CUDA plugin and restart the process. The case reported for JAX-ReaxFF was
      an XLA bug that is gone from JAX 0.4.26 on.
    install: jax>=0.4.26
  - >-
    On a current release, take out FFI calls and Pallas kernels to see whether one is to blame. If
    none is, report the program.
references:
  - https://github.com/cagrikymk/JAX-ReaxFF/issues/23
tags: [gpu, xla]
backgroundTag: gpu-library-failure

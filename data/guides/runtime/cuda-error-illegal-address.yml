id: "4e640b590f08"
repo: jax-ml/jax
slug: cuda-error-illegal-address
writtenBy: model
errorMessage: "CUDA_ERROR_ILLEGAL_ADDRESS: an illegal memory access was encountered"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  A GPU kernel touched memory that it does not own. From then on every CUDA call in the process
  fails, so only the first message counts and Python must be restarted. Ordinary JAX indexing clamps
  or drops bad indices, which leaves custom kernels and compiler bugs as the main suspects.
triggerScenarios: >-
  An out-of-bounds access in a Pallas, Triton or FFI kernel. A bug in XLA or a CUDA library,
  sometimes only for arrays with billions of elements.
solutions:
  - >-
    Upgrade JAX and its CUDA packages, since faults in generated code are fixed there and not in
    your program.
  - >-
    Rerun with `CUDA_LAUNCH_BLOCKING=1` and `XLA_FLAGS=--xla_gpu_enable_command_buffer=` so that the
    error surfaces at the kernel at fault. This is slow, and for diagnosis only.
  - >-
    If you have custom kernels, swap in plain `jax.numpy` versions one at a time, or run the program
    under NVIDIA's `compute-sanitizer`.
  - >-
    If it depends on size, split the batch and compare a result with a CPU run, since a stray access
    that no longer crashes can still corrupt data. For a bug report, collect the program with
    `XLA_FLAGS=--xla_dump_to=DIR`.
references:
  - https://github.com/jax-ml/jax/issues/25002
  - https://github.com/jax-ml/jax/issues/28710
  - https://github.com/jax-ml/jax/issues/7816
tags: [gpu, xla]
backgroundTag: gpu-library-failure

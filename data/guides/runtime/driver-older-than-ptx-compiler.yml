id: "a5ab8be13274"
repo: jax-ml/jax
slug: driver-older-than-ptx-compiler
writtenBy: model
errorMessage: "The NVIDIA driver's CUDA version is {driver} which is older than the PTX compiler version {compiler}. Because the driver is older than the PTX compiler version, XLA is disabling parallel compilation, which may slow down compilation. You should update your NVIDIA driver or use the NVIDIA-provided CUDA forward compatibility packages."
wordings:
  - "The NVIDIA driver's CUDA version is {driver} which is older than the ptxas CUDA version ({compiler}). Because the driver is older than the ptxas version, XLA is disabling parallel compilation, which may slow down compilation. You should update your NVIDIA driver or use the NVIDIA-provided CUDA forward compatibility packages."
severity: warning
needs: an NVIDIA GPU
routine: true
documentation: >-
  XLA can compile a program in pieces and have the driver link them, but a driver cannot link the
  output of a newer `ptxas`. It therefore compiles in one piece. Only compile time is affected:
  the program still runs on the GPU, in parallel as usual.
triggerScenarios: >-
  Pip installed the latest `nvidia-cuda-nvcc-cu12` on a machine with an older driver. That copy is
  the one meant, whatever `ptxas --version` prints in your shell.
solutions:
  - >-
    Leave it if compile times are acceptable. If the program also crashes, look for a different
    message.
  - >-
    Update the driver until `nvidia-smi` shows a CUDA version at least as high as the second number,
    which takes administrator rights.
  - >-
    Only if `nvidia-smi` shows CUDA 12.6 or higher, install a `ptxas` for that version, for example
    `pip install "nvidia-cuda-nvcc-cu12==12.6.85"` for 12.6. Do not go lower: `ptxas` 12 before
    12.6.85 can compile indexing to wrong results on Hopper (H100) and newer cards.
references:
  - https://github.com/jax-ml/jax/issues/19821
  - https://github.com/google/brax/issues/488
  - https://github.com/jax-ml/jax/issues/20133
  - https://github.com/openxla/xla/pull/19927
  - https://github.com/jax-ml/jax/pull/25091
tags: [gpu, installation]
backgroundTag: version-mismatch

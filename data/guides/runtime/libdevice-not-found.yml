id: "1fc0dbd13a13"
repo: jax-ml/jax
slug: libdevice-not-found
writtenBy: model
errorMessage: "libdevice not found at {path}"
wordings:
  - "Can't find libdevice directory {cuda_dir}/nvvm/libdevice. This may result in compilation or runtime failures, if the program we try to run uses routines from libdevice."
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  XLA cannot find `libdevice.10.bc`, a CUDA file that it needs to compile GPU kernels.
  The file holds NVIDIA's implementations of functions such as `sin` and `exp`, which XLA links into
  those kernels. It is expected under `nvvm/libdevice` in the CUDA directory. The path
  `./libdevice.10.bc` is merely the last resort after that search failed.
triggerScenarios: >-
  CUDA lives somewhere other than `/usr/local/cuda`, as with conda, cluster modules and distribution
  packages. Or only the runtime libraries were installed.
solutions:
  - >-
    Locate the file, then set `XLA_FLAGS=--xla_gpu_cuda_data_dir=/path/to/cuda`, naming the
    directory that contains `nvvm` and not the file's own folder.
  - >-
    If the file is nowhere, install the compiler tools: `nvidia-cuda-nvcc-cu12` from pip for CUDA
    12, or `cuda-nvcc` from conda.
references:
  - https://github.com/jax-ml/jax/issues/6323
  - https://github.com/jax-ml/jax/issues/989
  - https://github.com/conda-forge/jaxlib-feedstock/issues/283
tags: [gpu, installation]
backgroundTag: missing-dependency

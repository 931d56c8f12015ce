id: "dc8699b867fd"
repo: jax-ml/jax
slug: loaded-runtime-cudnn-version-mismatch
writtenBy: model
errorMessage: "Loaded runtime CuDNN library: {loaded} but source was compiled with: {compiled}. CuDNN library needs to have matching major version and equal or higher minor version. If using a binary install, upgrade your CuDNN library. If building from sources, make sure the library loaded at runtime is compatible with the version specified during compile configuration."
wordings:
  - "Loaded runtime CuDNN library: {loaded} but source was compiled with: {compiled}."
needs: an NVIDIA GPU
symptoms: [CUDA version mismatch]
documentation: >-
  The cuDNN that this process loaded is incompatible with the one that JAX's GPU code was built
  with. The message gives the loaded version first. XLA accepts only the same major version with an
  equal or later minor one. After this line, compilation for the GPU fails.
triggerScenarios: >-
  PyTorch pins `nvidia-cudnn-cu12` to an exact, older version. Or a system or conda copy is found
  before the one from pip.
solutions:
  - >-
    Install a cuDNN that satisfies the second version in the message, for example `pip install -U
    "nvidia-cudnn-cu12>=9.8,<10"` when it reads 9.8.0. Pip may warn that this breaks PyTorch's pin.
  - >-
    If pip already shows a new enough version, another copy is loaded first. Remove its folder from
    `LD_LIBRARY_PATH`, or uninstall conda's `cudnn` package.
  - >-
    If cuDNN cannot change, go back to a JAX release that was built with it, or keep the two
    frameworks in separate environments.
references:
  - https://github.com/jax-ml/jax/issues/22416
  - https://github.com/jax-ml/jax/issues/15268
tags: [gpu, installation]
backgroundTag: version-mismatch

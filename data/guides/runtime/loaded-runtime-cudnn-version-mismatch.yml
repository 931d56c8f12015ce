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
  PyTorch pins `nvidia-cudnn-cu12` to an exact, older version. Or JAX relies on a system or conda
  copy that is too old.
solutions:
  - >-
    Install a cuDNN that satisfies the second version in the message, for example `pip install -U
    "nvidia-cudnn-cu12>=9.8,<10"` when it reads 9.8.0. Pip may warn that this breaks PyTorch's pin.
  - cause: PyTorch brought the older cuDNN.
    fix: >-
      Give JAX an environment without PyTorch's GPU build, for example by installing the CPU build
      and then upgrading the `nvidia-cudnn` package. If PyTorch carries a private copy, it can be
      enough to run a JAX operation before importing it.
    sign: PyTorch is imported or installed.
    when: [{release: torch}, {paste: torch}]
  - >-
    If pip already shows a new enough version, another copy is loaded first, by a package imported
    earlier or by conda's build of jaxlib. A folder on `LD_LIBRARY_PATH` outranks pip's cuDNN only
    before jaxlib 0.4.19.
  - >-
    If cuDNN cannot change, go back to a JAX release that was built with it, or keep the two
    frameworks in separate environments.
references:
  - https://github.com/jax-ml/jax/issues/22416
  - https://github.com/jax-ml/jax/issues/15268
  - https://github.com/jax-ml/jax/issues/18032
  - https://github.com/jax-ml/jax/issues/17497
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax_plugins/cuda/__init__.py
tags: [gpu, installation]
backgroundTag: version-mismatch

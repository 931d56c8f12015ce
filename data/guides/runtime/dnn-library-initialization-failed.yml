id: "593ef53453e2"
repo: jax-ml/jax
slug: dnn-library-initialization-failed
writtenBy: model
errorMessage: "DNN library initialization failed. Look at the errors above for more details."
wordings:
  - "DNN library initialization failed"
  - "RET_CHECK failure ({location}) dnn != nullptr"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
explainedBy:
  - "dc8699b867fd"  # loaded-runtime-cudnn-version-mismatch
  - cuda-driver-version-is-insufficient
  - cudnn-handle-symbol-not-found
  - cuda-get-error-string-symbol-not-found
  - could-not-load-cuda-library
  - "d4e8b26ff069"  # could-not-create-cudnn-handle
documentation: >-
  XLA could not initialize cuDNN on the GPU. It does that when it first compiles for a GPU, even for
  a program with no neural network, so this often happens at `jnp.array` or the first PRNG key.
  The exception carries no cause. The cause is in the lines written to standard error just
  before it, which a notebook may show only in its server log.
triggerScenarios: >-
  An older cuDNN from PyTorch, conda or the system was loaded in place of the one JAX needs. The GPU
  has almost no free memory. Or the driver is too old for the CUDA libraries.
solutions:
  - cause: Another version of cuDNN was loaded than the one JAX needs.
    fix: >-
      Install `"jax[cuda12]"` into a clean environment, so that it gets its own cuDNN. From jaxlib
      0.4.19 on, pip's copy wins over one on `LD_LIBRARY_PATH`, so unsetting that variable matters
      mainly for earlier releases.
    sign: The log says `Loaded runtime CuDNN library`.
    when: {paste: Loaded runtime CuDNN library, unless: [{release: torch}, {paste: torch}]}
    only: {platform: linux}
  - cause: PyTorch has installed or loaded an older cuDNN.
    fix: >-
      If PyTorch is there only to load data, replace it with its CPU build and then upgrade the
      `nvidia-cudnn` package. If both need the GPU, compute something with JAX before `import
      torch`, or give each its own environment.
    sign: PyTorch is in the traceback or among the packages.
    when:
      - {release: torch, unless: {release: driver<525}}
      - {paste: torch, unless: {release: driver<525}}
    only: {platform: linux}
  - cause: The GPU has almost no free memory.
    fix: >-
      If the `Memory usage` line shows little free, close other GPU programs or set
      `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
  - cause: The host's driver is too old for the CUDA libraries.
    fix: >-
      Update the NVIDIA driver on the host, even if the program runs in a container. CUDA 12 takes
      at least 525, and CUDA 13 at least 580.
    sign: The driver is older than the installed CUDA packages need.
    when:
      - {release: driver<525, paste: [cuda12*, cu12]}
      - {release: driver<580, paste: [cuda13, xla_cuda13, jax_cuda13_plugin]}
  - fix: >-
      With a JAX from before mid-2024, check that pip has not paired a `cudnn89` build with cuDNN 9;
      install `"nvidia-cudnn-cu12<9"` if it has.
    only: {release: jax<0.4.31, platform: linux}
  - cause: An unofficial CUDA build for Windows cannot start cuDNN.
    fix: >-
      Move to WSL2, where JAX's own CUDA wheels run. To keep this build, install the CUDA and cuDNN
      versions in its wheel's name.
    sign: The traceback has Windows paths and so is not from WSL2.
    when: {platform: windows}
    only: {platform: windows}
references:
  - https://github.com/jax-ml/jax/issues/28752
  - https://github.com/jax-ml/jax/issues/15268
  - https://github.com/jax-ml/jax/issues/14470
  - https://github.com/jthlab/phlash/issues/31
  - https://github.com/jax-ml/jax/issues/18032
  - https://github.com/cloudhan/jax-windows-builder/issues/34
tags: [gpu, installation]
backgroundTag: gpu-library-failure

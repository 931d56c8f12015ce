id: "73efa1bbdd20"
repo: jax-ml/jax
slug: could-not-find-the-corresponding-function
writtenBy: model
errorMessage: "Could not find the corresponding function"
wordings:
  - "failed to get PTX kernel \"{kernel}\" from module: {error}"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
explainedBy:
  - "f347b6cd6d81"  # ptxas-too-old
documentation: >-
  XLA loaded a compiled module onto the GPU, and the kernel it wanted was not in it. The "function"
  in the message is that kernel, not anything in Python. The log usually says just before that
  `ptxas` does not support the card's compute capability.
triggerScenarios: >-
  An old JAX and CUDA toolkit on a newer card, typically an image built for an early CUDA 11 release
  on an RTX 40 series GPU. The first operation fails, often the creation of a PRNG key.
solutions:
  - >-
    Use a CUDA toolkit that supports the GPU, with a JAX built for it. Compute capability 8.9 takes
    CUDA 11.8 or later. In a container, this means changing the image and not only the host's
    driver. For AlphaFold 2, build on `nvidia/cuda:11.8.0-cudnn8-devel-ubuntu20.04`.
  - >-
    If the old `jaxlib` must stay, put a newer `ptxas` first on `PATH`, no newer than the driver
    supports. Do not take it from CUDA 12.0 to 12.6.2 for an H100 or a later card, where those can
    give wrong results.
references:
  - https://github.com/jax-ml/jax/issues/16546
  - https://github.com/google-deepmind/alphafold/issues/863
  - https://github.com/google-deepmind/alphafold/issues/764
  - https://github.com/openxla/xla/pull/19927
  - https://github.com/google-deepmind/alphafold/issues/646
tags: [gpu, installation]
backgroundTag: version-mismatch

id: "88fc90c6bc36"
repo: jax-ml/jax
slug: ptx-version-does-not-support-target
writtenBy: model
errorMessage: "PTX version {version} does not support target '{target}'."
needs: an NVIDIA GPU
documentation: >-
  XLA writes GPU code in PTX, at a version that the installed CUDA compiler accepts. The GPU, named
  by the `sm_` target, was introduced in a later version of PTX. LLVM treats this as fatal and ends
  the process.
triggerScenarios: >-
  A very recent GPU is used with JAX's packages for an earlier major version of CUDA.
solutions:
  - >-
    Remove the CUDA 12 plugin packages and install `jax[cuda13]`, with a CUDA compiler recent enough
    for the card. This needs a driver that supports CUDA 13.
  - >-
    Until a release supports the card, hide it with `CUDA_VISIBLE_DEVICES` or run with
    `JAX_PLATFORMS=cpu`.
references:
  - https://github.com/openxla/xla/issues/47982
tags: [gpu, installation]
backgroundTag: version-mismatch

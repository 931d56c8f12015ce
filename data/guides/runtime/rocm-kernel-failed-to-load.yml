id: "3e71263d42b0"
repo: jax-ml/jax
slug: rocm-kernel-failed-to-load
writtenBy: model
errorMessage: "Failed to launch ROCm kernel: {kernel} with block dimensions: {details}"
wordings:
  - "Failed call to hipGetFuncBySymbol: {error}"
errorClass: JaxRuntimeError
needs: an AMD GPU
documentation: >-
  The HIP runtime could not find or start a kernel on this AMD GPU. When the kernel is
  `RepeatBufferKernel`, it is a helper shipped with the plugin and run while tuning a matrix
  product, so the fault lies in the installation and not in your arrays.
triggerScenarios: >-
  The JAX ROCm packages were built for another ROCm release, or without code for this card's `gfx`
  architecture.
solutions:
  - >-
    Install the ROCm plugin built for your ROCm release, with the JAX version that it names, and
    check that the `gfx` target printed by `rocminfo` is supported.
  - >-
    Try the same program in AMD's JAX container image. If it runs there, the host's libraries are at
    fault.
references:
  - https://github.com/ROCm/jax/issues/489
  - https://github.com/ROCm/legacy-rocm-build/issues/4311
tags: [rocm, installation]
backgroundTag: version-mismatch

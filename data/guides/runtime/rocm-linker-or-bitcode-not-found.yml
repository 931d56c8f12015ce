id: "1d5f24519295"
repo: jax-ml/jax
slug: rocm-linker-or-bitcode-not-found
writtenBy: model
errorMessage: "unable to find ld.lld in PATH: {reason}"
wordings:
  - "bitcode module not found at {path}"
errorClass: JaxRuntimeError
needs: an AMD GPU
documentation: >-
  To build kernels for an AMD GPU, XLA uses the linker and the bitcode libraries of the ROCm
  installation. It looked for them in the wrong place, so the GPU is listed but nothing compiles.
triggerScenarios: >-
  ROCm is in a versioned or unusual directory, several releases are installed, or the image lacks
  ROCm's LLVM.
solutions:
  - >-
    Set `ROCM_PATH` to the installation's root, often `/opt/rocm`, before starting Python. Changing
    `PATH` alone may not be enough.
  - >-
    If there is no `llvm/bin/ld.lld` under that root, install ROCm's LLVM and device library
    packages.
references:
  - https://github.com/ROCm/rocm-install-on-linux/issues/229
  - https://github.com/openxla/xla/issues/8679
  - https://github.com/ROCm/legacy-rocm-build/issues/1796
tags: [rocm, installation]
backgroundTag: missing-dependency

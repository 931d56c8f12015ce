id: registers-are-spilled
repo: jax-ml/jax
slug: registers-are-spilled
writtenBy: model
errorMessage: "ptxas warning : Registers are spilled to local memory in function 'gemm_fusion{suffix}', {stores} bytes spill stores, {loads} bytes spill loads"
severity: warning
needs: an NVIDIA GPU
routine: true
documentation: >-
  A matrix product kernel that XLA generated needs more registers than a GPU thread has, so some
  values go to slower memory. That can cost speed and leaves results as they are.
solutions:
  - >-
    Let it pass unless a profile shows that this very kernel is slow.
tags: [gpu, xla]
backgroundTag: gpu-library-failure

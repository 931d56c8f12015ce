id: cuda-linking-api-did-not-work
repo: jax-ml/jax
slug: cuda-linking-api-did-not-work
writtenBy: model
errorMessage: "The CUDA linking API did not work. Please use XLA_FLAGS=--xla_gpu_force_compilation_parallelism=1 to bypass it, but expect to get longer compilation time due to the lack of multi-threading."
wordings:
  - "cuLinkAddData fails. This is usually caused by stale driver version."
needs: an NVIDIA GPU and a jaxlib of 2023
documentation: >-
  XLA compiles a large GPU program in pieces and links them. The linker refused the pieces, usually
  because it belongs to an older CUDA than the `ptxas` that made them. `newer than toolkit (118 vs
  117)` after the message means `ptxas` 11.8 and a linker from 11.7.
solutions:
  - cause: >-
      The linker and `ptxas` come from different CUDA versions.
    fix: >-
      Set `XLA_FLAGS=--xla_gpu_force_compilation_parallelism=1` before importing JAX, which skips
      linking and compiles more slowly. For a lasting fix, update the driver and make `nvlink
      --version` agree with `ptxas --version`.
references:
  - https://github.com/jax-ml/jax/issues/16063
  - https://github.com/jax-ml/jax/issues/11967
  - https://github.com/jax-ml/jax/issues/11699
  - https://github.com/jax-ml/jax/issues/5723
tags: [gpu, installation]
backgroundTag: version-mismatch

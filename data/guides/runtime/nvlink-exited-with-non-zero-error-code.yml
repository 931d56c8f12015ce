id: "2f7b3e308244"
repo: jax-ml/jax
slug: nvlink-exited-with-non-zero-error-code
writtenBy: model
errorMessage: "nvlink exited with non-zero error code {code}, output: {output}"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  XLA compiles a GPU program in parts and joins them with NVIDIA's `nvlink`, which failed. "Newer
  than toolkit (122 vs 120)" means that the parts were assembled by CUDA 12.2 and the linker comes
  from 12.0.
triggerScenarios: >-
  `ptxas` comes from a pip package while `nvlink` is found in an older system or conda toolkit.
solutions:
  - >-
    Run `which -a nvlink` and take the older toolkit off `PATH`, or update it to the release given
    by the first number.
  - >-
    Set `XLA_FLAGS=--xla_gpu_force_compilation_parallelism=1`, so that there is one part and nothing
    to link. Compilation is slower.
references:
  - https://github.com/google-deepmind/jax_verify/issues/9
  - https://github.com/marin-community/levanter/pull/180
tags: [gpu, installation]
backgroundTag: version-mismatch

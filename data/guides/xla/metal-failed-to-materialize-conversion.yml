id: metal-failed-to-materialize-conversion
repo: jax-ml/jax
slug: metal-failed-to-materialize-conversion
writtenBy: model
errorMessage: "failed to materialize conversion for result #{index} of operation 'mhlo.{operation}'"
errorClass: JaxRuntimeError
needs: a Mac with jax-metal
documentation: >-
  The Metal plugin began to lower an operation and could not produce the result that the rest of
  the program expects. The reported case is a convolution with `lhs_dilation`, as in a transposed
  convolution, which runs well on an NVIDIA GPU.
solutions:
  - >-
    Run on the CPU with `JAX_PLATFORMS=cpu`. If your jax-metal dates from early 2024 or before, a
    later one is worth a try, as convolution bugs were fixed in 0.0.7.
references:
  - https://github.com/jax-ml/jax/issues/19369
  - https://github.com/jax-ml/jax/issues/18674
tags: [metal, nn]
backgroundTag: unsupported-on-platform

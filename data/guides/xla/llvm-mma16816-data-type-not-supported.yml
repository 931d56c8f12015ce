id: llvm-mma16816-data-type-not-supported
repo: jax-ml/jax
slug: llvm-mma16816-data-type-not-supported
writtenBy: model
errorMessage: "LLVM ERROR: mma16816 data type not supported"
shared: true
needs: an Ampere or newer NVIDIA GPU
documentation: >-
  Triton, which XLA uses for some matrix products, could not map the operands onto the GPU's tensor
  cores and aborted. Reports involve bit-packed or quantized data that is unpacked right before the
  product, as with `jnp.unpackbits`.
solutions:
  - fix: >-
      Upgrade JAX, which brings a newer Triton. Failing that, try
      `XLA_FLAGS=--xla_gpu_enable_triton_gemm=false` to send products to cuBLAS, or unpack the data
      outside the compiled function.
    install: jax
references:
  - https://github.com/kmheckel/spyx/issues/31
  - https://github.com/triton-lang/triton/issues/4922
tags: [gpu, xla, dtypes]
backgroundTag: internal-invariant

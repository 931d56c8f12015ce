id: function-failed-to-launch-on-the-gpu
repo: jax-ml/jax
slug: function-failed-to-launch-on-the-gpu
writtenBy: model
errorMessage: "INTERNAL: the function failed to launch on the GPU"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  cuBLAS could not launch a matrix product on the GPU. The "function" in the message is cuBLAS's,
  not yours. The reports come from AlphaFold 3 on H100 cards, with inputs of more than about 5,700
  tokens and unified memory switched on.
solutions:
  - >-
    Run a smaller input. If that works, the size is the cause: split the job, or try another kind of
    card. One user who failed on an H100 finished 6,543 tokens on an A100 with unified memory, in
    about five days. AlphaFold 3's maintainer suggests its release 3.0.4 for trouble with unified memory.
  - >-
    See whether `XLA_FLAGS` has `--xla_gpu_enable_triton_gemm=false`, which hands products to
    cuBLAS. One reporter met this error with that flag; without it their job ran out of memory
    instead.
  - >-
    If a small product fails as well, report it to JAX with the driver and CUDA versions.
references:
  - https://github.com/google-deepmind/alphafold3/issues/341
  - https://github.com/google-deepmind/alphafold3/issues/432
tags: [gpu, linalg]
backgroundTag: gpu-library-failure

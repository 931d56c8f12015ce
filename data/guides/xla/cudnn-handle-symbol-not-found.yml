id: cudnn-handle-symbol-not-found
repo: jax-ml/jax
slug: cudnn-handle-symbol-not-found
writtenBy: model
errorMessage: "There was an error before creating cudnn handle (500): cudaErrorSymbolNotFound : named symbol not found"
needs: an NVIDIA GPU
documentation: >-
  A CUDA call had already failed to find a symbol by the time XLA came to start cuDNN. The GPU is
  listed, and the first array then raises `DNN library initialization failed`. The reports date from
  JAX 0.4.34 and 0.4.35, mostly on clusters.
solutions:
  - cause: >-
      The host's driver is probably too old for the CUDA libraries in the environment or container.
    fix: >-
      Have the NVIDIA driver updated on the host, since a container uses the host's. AlphaFold 3's
      image was reported to work with 535.183.01.
  - cause: The driver cannot be changed.
    fix: >-
      Try JAX 0.4.33, which ran for one user where 0.4.34 failed. Lowering only `nvidia-cudnn-cu12`
      did not help another.
references:
  - https://github.com/google-deepmind/alphafold3/issues/79
  - https://github.com/jax-ml/jax/issues/24749
  - https://github.com/jax-ml/jax/issues/25075
tags: [gpu, installation]
backgroundTag: version-mismatch

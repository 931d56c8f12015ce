id: "f347b6cd6d81"
repo: jax-ml/jax
slug: ptxas-too-old
writtenBy: model
errorMessage: "ptxas too old. Falling back to the driver to compile."
wordings:
  - "Falling back to the CUDA driver for PTX compilation; ptxas does not support CC {capability}"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  The `ptxas` that XLA found is too old for your GPU. `ptxas` is the CUDA tool that compiles XLA's
  PTX output for one GPU generation. `CC` is the card's compute capability: 8.9 and 9.0 need
  CUDA 11.8, and Blackwell's 10.0 and 12.0 need 12.8. Despite the words about falling back, the
  compilation often fails.
triggerScenarios: >-
  A project's lock file or container was made before the GPU existed, as with an RTX 50 series card.
  Or an old toolkit's `ptxas` is picked up from `PATH`.
solutions:
  - >-
    Run `pip install -U nvidia-cuda-nvcc-cu12`, which supplies `ptxas` to a CUDA 12 installation,
    and raise its version in the lock file too if a tool re-syncs the environment.
  - >-
    For a GPU newer than your JAX release, upgrade everything with `pip install -U "jax[cuda12]"`,
    as the compiler and cuDNN must support the GPU as well.
  - >-
    If the log shows that a system copy was used, check it with `ptxas --version` and put a newer
    toolkit's `bin` first on `PATH`.
references:
  - https://github.com/Physical-Intelligence/openpi/issues/419
  - https://github.com/jax-ml/jax/issues/17976
  - https://github.com/openxla/xla/issues/5932
tags: [gpu, installation]
backgroundTag: version-mismatch

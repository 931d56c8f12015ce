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
  - cause: The `ptxas` in use comes from a toolkit before CUDA 11.8.
    fix: >-
      Put the `bin` folder of CUDA 11.8, or of the later CUDA that your jaxlib is for, first on `PATH`. In
      a Dockerfile, change the base image to the `devel` variant of that CUDA and rebuild. A `jaxlib`
      built for CUDA 11 needs no upgrade for this.
    sign: The compute capability in the message is from 8.0 to 9.0.
    when: {value: capability, holds: ['8.0', '8.6', '8.9', '9.0']}
    only: {value: capability, holds: ['8.0', '8.6', '8.9', '9.0']}
  - cause: This checkout of AlphaFold 3 pins a JAX from before Blackwell cards.
    fix: >-
      Update AlphaFold 3 to 3.0.4 or later, and rebuild its image or environment. A newer base image alone
      leaves pip's `ptxas` in use, and raising JAX by hand moves the failure into Triton.
    sign: The paths are AlphaFold 3's.
    when: [{paste: [alphafold3*]}, {function: process_fold_input}]
    only: [{paste: [alphafold3*]}, {function: process_fold_input}]
references:
  - https://github.com/Physical-Intelligence/openpi/issues/419
  - https://github.com/jax-ml/jax/issues/17976
  - https://github.com/openxla/xla/issues/5932
  - https://github.com/sokrypton/ColabFold/issues/386
  - https://github.com/google-deepmind/alphafold/issues/646
  - https://github.com/google-deepmind/alphafold3/issues/394
  - https://github.com/Model3DBio/AlphaFold3-Conda-Install/issues/2
tags: [gpu, installation]
backgroundTag: version-mismatch

id: "593ef53453e2"
repo: jax-ml/jax
slug: dnn-library-initialization-failed
writtenBy: model
errorMessage: "DNN library initialization failed. Look at the errors above for more details."
wordings:
  - "DNN library initialization failed"
  - "RET_CHECK failure ({location}) dnn != nullptr"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  XLA could not initialize cuDNN on the GPU. It does that when it first compiles for a GPU, even for
  a program with no neural network, so this often happens at `jnp.array` or the first PRNG key.
  The exception carries no cause. The cause is in the lines written to standard error just
  before it, which a notebook may show only in its server log.
triggerScenarios: >-
  An older cuDNN from PyTorch, conda or the system was loaded in place of the one JAX needs. The GPU
  has almost no free memory. Or the driver is too old for the CUDA libraries.
solutions:
  - cause: Another version of cuDNN was loaded than the one JAX needs.
    fix: >-
      Install `"jax[cuda12]"` into a clean environment and run it with `LD_LIBRARY_PATH` unset, so
      that only its own cuDNN can be found.
    sign: The log says `Loaded runtime CuDNN library`.
    when: {paste: Loaded runtime CuDNN library}
  - >-
    If the `Memory usage` line shows little free, close other GPU programs or set
    `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
  - >-
    If PyTorch is there only to load data, replace it with its CPU build, which brings no cuDNN.
  - >-
    With a JAX from before mid-2024, check that pip has not paired a `cudnn89` build with cuDNN 9;
    install `"nvidia-cudnn-cu12<9"` if it has. When the libraries do match, update the NVIDIA
    driver.
references:
  - https://github.com/jax-ml/jax/issues/28752
  - https://github.com/jax-ml/jax/issues/15268
  - https://github.com/jax-ml/jax/issues/14470
  - https://github.com/jthlab/phlash/issues/31
tags: [gpu, installation]
backgroundTag: gpu-library-failure

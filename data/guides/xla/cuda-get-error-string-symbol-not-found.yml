id: cuda-get-error-string-symbol-not-found
repo: jax-ml/jax
slug: cuda-get-error-string-symbol-not-found
writtenBy: model
errorMessage: "operation {call} failed: cudaGetErrorString symbol not found"
wordings:
  - "There was an error before creating cudnn handle (302): cudaGetErrorName symbol not found. : cudaGetErrorString symbol not found."
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  jaxlib could not open the CUDA runtime library, `libcudart`, which it loads only when it first
  needs it. Even the function that would describe the error is therefore missing. The GPU is still
  listed, because listing it takes only the driver.
triggerScenarios: >-
  An old jaxlib built for one CUDA version on a machine that has another, such as a notebook that
  pins a CUDA 11 jaxlib on today's Colab. It tends to show at `jax.random.split`.
solutions:
  - cause: >-
      The CUDA runtime that this jaxlib was built for is not on the search path.
    fix: >-
      Install `"jax[cuda12]"` in a fresh environment, which brings `libcudart`. If you must keep
      the old jaxlib, install the CUDA version in its name (`+cuda11`) and put that toolkit first in
      `PATH` and `LD_LIBRARY_PATH`.
references:
  - https://github.com/jax-ml/jax/issues/11828
  - https://github.com/borisdayma/dalle-mini/issues/339
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [gpu, installation]
backgroundTag: missing-dependency

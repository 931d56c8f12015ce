id: could-not-load-cuda-library
repo: jax-ml/jax
slug: could-not-load-cuda-library
writtenBy: model
errorMessage: "Could not load library libcu{library}. Error: {reason}"
needs: an NVIDIA GPU
documentation: >-
  cuDNN 8 opens its own parts and cuBLAS only when it first needs them, and aborts the process if
  one fails to load. The file to look for is the one after `Error:`, which can differ from the first
  name. The line is cuDNN's, so PyTorch and other frameworks end with it as well.
solutions:
  - cause: cuDNN needs a library of another CUDA version, or one that the loader cannot reach.
    fix: >-
      Match cuDNN to the CUDA of your framework: a request for `libcublasLt.so.12` under a CUDA 11
      jaxlib means that the system's cuDNN is the CUDA 12 build. If the named file exists, put its
      folder on `LD_LIBRARY_PATH` before Python starts. For JAX, a new environment with
      `"jax[cuda12]"` gets a set that belongs together.
    sign: The missing file is part of cuBLAS or cuDNN.
    when: {text: ['Error: libcublas*', 'Error: libcudnn*']}
    only: {unless: {text: 'Error: libcuda.so*'}}
  - cause: The driver's library is not visible under the name that cuDNN asks for.
    fix: >-
      Find the driver's folder with `ldconfig -p | grep libcuda`. It must hold the very name in the
      message, which may be `libcuda.so` without a number, and be on `LD_LIBRARY_PATH`.
    sign: The missing file is `libcuda.so`.
    when: {text: 'Error: libcuda.so*'}
    only: {text: libcuda.so*}
references:
  - https://github.com/jax-ml/jax/issues/14931
  - https://github.com/NixOS/nixpkgs/issues/236070
  - https://github.com/OpenTalker/SadTalker/issues/323
tags: [installation, gpu]
backgroundTag: missing-dependency

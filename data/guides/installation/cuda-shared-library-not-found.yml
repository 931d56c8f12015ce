id: "223738c777f9"
repo: jax-ml/jax
slug: cuda-shared-library-not-found
writtenBy: model
errorMessage: "Could not load dynamic library 'libcu{library}'"
wordings:
  - "libcusolver.so.{version}: cannot open shared object file: No such file or directory"
  - "Unable to load any of {{libcudnn_{libraries}}}"
needs: an NVIDIA GPU
documentation: >-
  The dynamic loader did not find the NVIDIA library that the message names. The number after `.so`
  is the version that the wheel was built for, and another major version will not do. TensorFlow
  prints the same lines, so they may not come from JAX at all.
triggerScenarios: >-
  A `jaxlib` built for one CUDA release on a machine with another, or a toolkit outside the loader's
  search path.
solutions:
  - >-
    Install a current `"jax[cuda12]"`, which brings its own CUDA libraries. Only `libcuda.so.1` has
    to come from the driver.
  - >-
    To keep an old `jaxlib`, install the CUDA release that it was built for and add that `lib64`
    folder to `LD_LIBRARY_PATH`, not `PATH`.
  - >-
    If `jax.devices()` lists your GPU and computations run, the line probably came from another
    package and needs no action.
references:
  - https://github.com/jax-ml/jax/issues/3746
  - https://github.com/jax-ml/jax/issues/2315
  - https://github.com/jax-ml/jax/issues/23833
tags: [installation, gpu]
backgroundTag: missing-dependency

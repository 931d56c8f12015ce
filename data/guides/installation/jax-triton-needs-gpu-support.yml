id: jax-triton-needs-gpu-support
repo: jax-ml/jax
slug: jax-triton-needs-gpu-support
writtenBy: model
errorMessage: "jax-triton requires JAX to be installed with GPU support."
errorClass: ImportError
needs: jax-triton without a GPU plugin
documentation: >-
  `jax-triton` runs its kernels through a module of JAX's GPU plugin, and did not find that module.
  Some releases check this on import, so a program can stop here before it would use any kernel.
solutions:
  - cause: JAX's GPU plugin is missing or does not match jaxlib.
    fix: >-
      Add the CUDA extra to the JAX version that your project requires, and confirm that `pip list`
      shows the plugin at jaxlib's version.
    only: {platform: linux}
  - cause: The system has no GPU plugin for JAX.
    fix: >-
      Run the program on Linux with a GPU, or under WSL2. Otherwise it needs a code path that does
      not import `jax_triton`.
    sign: It is a Mac or native Windows.
    when: {platform: [mac, windows]}
    only: {platform: [mac, windows]}
references:
  - https://github.com/jax-ml/jax-triton/pull/296
  - https://github.com/jax-ml/jax-triton/issues/276
tags: [installation, gpu]
backgroundTag: missing-dependency

id: "692232fe86e6"
repo: jax-ml/jax
slug: nvidia-gpu-may-be-present
writtenBy: model
errorMessage: "An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to {default_platform}."
severity: warning
common: 2
needs: an NVIDIA GPU
symptoms: [GPU not detected, GPU not found, GPU not used, only sees the CPU, CUDA not available, no GPU]
documentation: >-
  JAX saw an NVIDIA device file but has no working CUDA backend, so everything runs on the CPU.
  Despite the wording, the line also appears when the CUDA plugin is installed and failed to load,
  in which case a traceback stands just above it. Under WSL2 the check looks for `/dev/dxg`, which
  exists with any make of GPU.
triggerScenarios: >-
  JAX was installed as plain `jax`, which is CPU only, often as a dependency of another package.
  Otherwise the plugin could not load a CUDA library, or its version no longer matches `jaxlib`.
commonSituations: >-
  A project whose requirements list `jax` without an extra. A PyTorch or TensorFlow program that
  imports JAX indirectly and never computes with it.
solutions:
  - cause: JAX was installed without its GPU plugin.
    fix: >-
      Install the GPU plugin with `pip install -U "jax[cuda13]"` (driver 580 or newer, compute
      capability 7.5 or higher) or `pip install -U "jax[cuda12]"` (driver 525 or newer), then
      restart Python. To keep a pinned release, add the extra to that pin. `jax.devices()` should
      now list a `CudaDevice`.
    sign: >-
      `pip list` has no `jax-cuda12-plugin` or `jax-cuda13-plugin`.
  - cause: The plugin is installed and failed to load.
    fix: >-
      Read the error printed before this line. When it names a library that cannot be loaded, run
      `unset LD_LIBRARY_PATH` and try again.
    sign: A traceback or a warning about the plugin stands just above.
    when: {paste: [plugin configuration error, is not compatible with the installed jaxlib]}
  - cause: The program does not need JAX on the GPU.
    fix: Set `JAX_PLATFORMS=cpu` and the warning goes away.
    sign: PyTorch or TensorFlow does the GPU work, and JAX is only imported.
references:
  - https://github.com/jax-ml/jax/issues/29068
  - https://github.com/jax-ml/jax/issues/30050
  - https://github.com/gchq/coreax/issues/846
tags: [installation, gpu]
backgroundTag: backend-unavailable

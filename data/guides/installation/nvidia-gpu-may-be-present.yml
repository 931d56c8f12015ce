id: "692232fe86e6"
repo: jax-ml/jax
slug: nvidia-gpu-may-be-present
writtenBy: model
errorMessage: "An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to {default_platform}."
wordings:
  - "no GPU detected, will be using CPU"
severity: warning
common: 2
needs: an NVIDIA GPU
symptoms: [GPU not detected, GPU not found, GPU not used, only sees the CPU, CUDA not available, no GPU]
explainedBy:
  - nvidia-driver-library-not-found
  - "61ffd69e5075"  # failed-call-to-cuinit
  - "3b921c274c5b"  # plugin-not-compatible-with-jaxlib
  - xla-client-has-no-generate-pjrt-gpu-plugin-options
  - plugin-needs-custom-type-handler
  - "4dc82d97827f"  # cudnn-9-10-0-is-incompatible
  - "c74e9a522887"  # cudnn-too-old-for-several-gpus
  - "4d8700527f47"  # outdated-cuda-component
  - cuda-driver-version-is-insufficient
  - nvjitlink-undefined-symbol
  - "84cecf9fa788"  # unable-to-load-cuda-library
  - mem-fraction-specified-twice
  - gpu-allocator-name-not-allowed
  - "8b825201b2eb"  # plugin-module-could-not-be-loaded
  - "84de8f3a4587"  # plugin-configuration-error
  - "659d5a6fa57b"  # cuda-backend-failed-to-initialize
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
  imports JAX indirectly and never computes with it. ColabFold has its own words for JAX being on the CPU:
  "no GPU detected".
solutions:
  - cause: JAX was installed without its GPU plugin.
    fix: >-
      Install the GPU plugin with `pip install -U "jax[cuda13]"` (driver 580 or newer, compute
      capability 7.5 or higher) or `pip install -U "jax[cuda12]"` (driver 525 or newer), then
      restart Python. To keep a pinned release, add the extra to that pin. `jax.devices()` should
      now list a `CudaDevice`.
    sign: >-
      `pip list` has no `jax-cuda12-plugin` or `jax-cuda13-plugin`.
    only: {unless: [{release: [jax-cuda12-plugin, jax-cuda13-plugin]}, {release: driver<525}]}
  - cause: The plugin is installed and failed to load.
    fix: >-
      Read the error printed before this line. When it is cuSPARSE that cannot be loaded, run `unset
      LD_LIBRARY_PATH` and try again.
    sign: >-
      A traceback or a warning about the plugin stands just above, or `pip list` has the plugin.
    when:
      - {paste: [plugin configuration error, is not compatible with the installed jaxlib], unless: [{release: driver<525}, {release: driver<580, paste: [cuda13, xla_cuda13, jax_cuda13_plugin]}]}
      - {release: [jax-cuda12-plugin, jax-cuda13-plugin], unless: [{release: driver<525}, {release: driver<580, paste: [cuda13, xla_cuda13, jax_cuda13_plugin]}]}
  - cause: The program does not need JAX on the GPU.
    fix: Set `JAX_PLATFORMS=cpu` and the warning goes away.
    sign: PyTorch or TensorFlow does the GPU work, and JAX is only imported.
  - cause: The driver is too old for any current CUDA plugin.
    fix: Update the NVIDIA driver to 525 or later, and then install JAX with the `cuda12` extra.
    sign: >-
      `nvidia-smi` shows a driver below 525.
    when: {release: driver<525}
    only: {release: driver<525}
  - cause: The CUDA 13 plugin is installed on a driver for CUDA 12.
    fix: >-
      Uninstall `jax-cuda13-plugin` and `jax-cuda13-pjrt` and install `"jax[cuda12]"`, or update the
      driver to 580.
    sign: The plugin is for CUDA 13, and the driver is from 525 to 579.
    when: {release: 'driver>=525,<580', paste: [cuda13, xla_cuda13, jax_cuda13_plugin]}
    only: {release: 'driver>=525,<580'}
references:
  - https://github.com/jax-ml/jax/issues/29068
  - https://github.com/jax-ml/jax/issues/30050
  - https://github.com/gchq/coreax/issues/846
  - https://github.com/YoshitakaMo/localcolabfold/issues/210
tags: [installation, gpu]
backgroundTag: backend-unavailable

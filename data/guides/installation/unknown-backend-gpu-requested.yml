id: "98325dd2883d"
repo: jax-ml/jax
slug: unknown-backend-gpu-requested
writtenBy: model
errorMessage: "Unknown backend: '{platform}' requested, but no platforms that are instances of {platform} are present. Platforms present are: {platforms}"
errorClass: RuntimeError
common: 2
symptoms: [GPU not detected, GPU not found, no GPU]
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
  The code asked for `gpu`, an alias for the CUDA and ROCm backends, and neither is running. The end
  of the message lists those that are. JAX does not substitute the CPU when a platform is requested
  by name.
triggerScenarios: >-
  `jax.devices("gpu")` or a `gpu` platform setting on a machine without one, or with the CPU-only
  installation. `JAX_PLATFORMS=cpu` or an empty `CUDA_VISIBLE_DEVICES` hides a GPU that is there.
commonSituations: >-
  Research code whose configuration file defaults to `platform: gpu`.
solutions:
  - cause: JAX's GPU plugin is not installed.
    fix: >-
      Run `pip install -U "jax[cuda12]"` and restart Python; the plugin needs Linux or WSL2. On a
      machine without a GPU, call `jax.devices()` with no name instead.
    sign: >-
      `nvidia-smi` shows a card, but `pip list` has no `jax-cuda` plugin.
    only: {platform: linux, unless: {release: [jax-cuda12-plugin, jax-cuda13-plugin]}}
    needs: an NVIDIA GPU
  - cause: The plugin is installed, but the GPU is hidden or the plugin did not start.
    fix: >-
      Unset `JAX_PLATFORMS`, make sure that `CUDA_VISIBLE_DEVICES` is not empty, and run
      `nvidia-smi` in the same job. A message above this error may tell why the plugin failed.
    sign: >-
      `pip list` shows `jax-cuda12-plugin` or `jax-cuda13-plugin`.
    when: {release: [jax-cuda12-plugin, jax-cuda13-plugin]}
    only: {platform: linux}
    needs: an NVIDIA GPU
  - cause: The code asks for `gpu` on a machine that has none.
    fix: >-
      Call `jax.devices()` without a name, or set the project's platform option to `cpu`. The
      default backend is already the GPU whenever one works.
    sign: The computer has no graphics card.
    only: {unless: {platform: [mac, windows]}}
    example: |
      import jax
      import jax.numpy as jnp

      batch = jnp.arange(4.0)

      # before
      batch = jax.device_put(batch, jax.devices("gpu")[0])

      # after
      batch = jax.device_put(batch, jax.devices()[0])
      assert batch.sum() == 6.0
  - cause: JAX has no `gpu` backend on macOS or on native Windows.
    fix: >-
      Drop the name from `jax.devices("gpu")`, or switch the project's platform option to `cpu`. To
      use an NVIDIA card in a Windows PC, install JAX inside WSL2.
    sign: The paths are those of macOS or of native Windows.
    when: {platform: [mac, windows]}
    only: {platform: [mac, windows]}
    needs: a Mac or Windows
references:
  - https://github.com/jlin816/dynalang/issues/6
tags: [installation, gpu]
backgroundTag: backend-unavailable

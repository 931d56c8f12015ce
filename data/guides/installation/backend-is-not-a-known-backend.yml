id: "67fb00c76044"
repo: jax-ml/jax
slug: backend-is-not-a-known-backend
writtenBy: model
errorMessage: "Backend '{platform}' is not in the list of known backends: {known}."
errorClass: RuntimeError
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
documentation: >-
  JAX was asked for a platform by name, and no installed backend or plugin has registered that name.
  The list shows what has: `cpu` and `tpu` are always on it, while `cuda` and `rocm` appear only
  once their plugin package has been found and imported.
triggerScenarios: >-
  `JAX_PLATFORMS=cuda` is set in a shell profile, job script or container image, but the plugin is
  missing or failed to import. `JAX_PLATFORMS=gpu` asks for every GPU backend at once. Or the name
  is misspelt.
solutions:
  - cause: The name is not that of an installed platform.
    fix: >-
      Set `JAX_PLATFORMS`, or the `jax_platforms` option, to a name from the list, in lower case. An
      NVIDIA GPU is called `cuda` and joins the list once you install `"jax[cuda12]"`.
    sign: The quoted name is something like `nvidia`, `mps` or `CPU`.
    example: |
      import jax
      import jax.numpy as jnp

      # before
      jax.config.update("jax_platforms", "nvidia")
      total = jnp.arange(4).sum()

      # after
      jax.config.update("jax_platforms", "cpu")
      total = jnp.arange(4).sum()
      assert total == 6
  - cause: The CUDA plugin is not installed, or failed to load.
    fix: >-
      Run `pip install -U "jax[cuda12]"` in the same environment, on Linux or WSL2. If it is there
      already, read the `Jax plugin configuration error` above this one. Without an NVIDIA GPU,
      unset `JAX_PLATFORMS`.
    sign: The missing backend is `cuda`.
    when: {value: platform, holds: cuda}
    only: {platform: linux}
    needs: an NVIDIA GPU
  - cause: ROCm was requested, by name or through `JAX_PLATFORMS=gpu`.
    fix: >-
      Unset `JAX_PLATFORMS` so that JAX picks the GPU that it finds, or write `cuda` for an NVIDIA
      card. For an AMD card, install ROCm and `"jax[rocm7-local]"`.
    sign: The missing backend is `rocm`.
    when: {value: platform, holds: rocm}
    only: {platform: linux}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      jax.config.update("jax_platforms", "gpu")
      total = jnp.arange(4).sum()

      # after
      # no platform is named, so JAX takes the best one that starts
      total = jnp.arange(4).sum()
      assert total == 6
  - cause: A GPU backend was requested on a Mac or on native Windows.
    fix: >-
      Remove the setting, or make it `JAX_PLATFORMS=cpu`. JAX's CUDA and ROCm plugins are built for
      Linux, which on a Windows PC means working inside WSL2.
    sign: The name is `cuda` or `rocm`, and the system is not Linux.
    when: {platform: [mac, windows], value: platform, holds: [cuda, rocm]}
    only: {platform: [mac, windows]}
    needs: a Mac or Windows
references:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
tags: [installation, config]
backgroundTag: backend-unavailable

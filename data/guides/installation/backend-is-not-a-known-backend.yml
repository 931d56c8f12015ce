id: "67fb00c76044"
repo: jax-ml/jax
slug: backend-is-not-a-known-backend
writtenBy: model
errorMessage: "Backend '{platform}' is not in the list of known backends: {known}."
errorClass: RuntimeError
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
    needs: an NVIDIA GPU
  - cause: ROCm was requested, by name or through `JAX_PLATFORMS=gpu`.
    fix: >-
      Unset `JAX_PLATFORMS` so that JAX picks the GPU that it finds, or write `cuda` for an NVIDIA
      card. For an AMD card, install ROCm and `"jax[rocm7-local]"`.
    sign: The missing backend is `rocm`.
    when: {value: platform, holds: rocm}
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
references:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
tags: [installation, config]
backgroundTag: backend-unavailable

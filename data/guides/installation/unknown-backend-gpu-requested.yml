id: "98325dd2883d"
repo: jax-ml/jax
slug: unknown-backend-gpu-requested
writtenBy: model
errorMessage: "Unknown backend: '{platform}' requested, but no platforms that are instances of {platform} are present. Platforms present are: {platforms}"
errorClass: RuntimeError
common: 2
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
  - >-
    If the code should run anywhere, call `jax.devices()` without a name, or set the project's
    platform option to `cpu`. The default backend is already the GPU whenever one works.
  - >-
    If you expected a GPU, install its plugin with `pip install -U "jax[cuda12]"` or
    `"jax[cuda13]"`. They support Linux and WSL2, not native Windows or macOS.
  - >-
    If the plugin is installed, unset `JAX_PLATFORMS`, check `nvidia-smi`, and look above this error
    for the message that tells why the plugin did not start.
exampleFix: |
  import jax
  import jax.numpy as jnp

  batch = jnp.arange(4.0)

  # before
  batch = jax.device_put(batch, jax.devices("gpu")[0])

  # after
  batch = jax.device_put(batch, jax.devices()[0])
  assert batch.sum() == 6.0
references:
  - https://github.com/jlin816/dynalang/issues/6
tags: [installation, gpu]
backgroundTag: backend-unavailable

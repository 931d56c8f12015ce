id: "e0d100f09cf7"
repo: jax-ml/jax
slug: unknown-backend
writtenBy: model
errorMessage: "Unknown backend {platform}. Available backends are {backends}"
wordings:
  - "Unknown backend {platform}"
errorClass: RuntimeError
documentation: >-
  JAX was asked for a backend by name and has started none with that name. The list shows the ones
  you can use. A backend is absent when its plugin is not installed, and also when `JAX_PLATFORMS`
  leaves it out, which applies to `cpu` too.
triggerScenarios: >-
  A hard-coded `"cuda"` or `"tpu"` on a machine without it. A request for `"cpu"` while
  `JAX_PLATFORMS` is just `cuda` or `tpu`. A PyTorch-style name such as `"cuda:0"`.
solutions:
  - cause: The accelerator that the code names has not started.
    fix: >-
      Install JAX with its extra (`cuda12` for an NVIDIA GPU, `tpu` for a TPU), unset
      `JAX_PLATFORMS` and restart Python. On a machine without that hardware, call `jax.devices()`
      with no name.
    sign: The name is `cuda`, `rocm` or `tpu`, and the list lacks it.
    when: {value: platform, holds: [cuda, tpu, rocm], unless: {value: platform, holds: ['cuda:*', 'tpu:*']}}
    example: |
      import jax

      # before
      device = jax.devices("cuda")[0]

      # after
      device = jax.devices()[0]
      assert device.platform == jax.default_backend()
  - cause: The name has a device number, as in PyTorch.
    fix: >-
      Select one device by indexing: `jax.devices("cuda")[0]`, or `jax.devices()[0]` for the default
      backend.
    sign: The name has a colon, as in `cuda:0`.
    when: {value: platform, holds: ['cuda:*', 'gpu:*', 'tpu:*', 'cpu:*']}
    example: |
      import jax

      # before
      device = jax.devices("cuda:0")[0]

      # after
      device = jax.devices(jax.default_backend())[0]
      assert jax.device_put(1.0, device).devices() == {device}
  - cause: >-
      `JAX_PLATFORMS` leaves out the CPU.
    fix: >-
      Add `cpu` after the accelerator, as in `JAX_PLATFORMS=cuda,cpu`. The first entry stays the
      default.
    sign: The unknown backend is `cpu`.
    when: {text: Unknown backend cpu, unless: {value: platform, holds: 'cpu:*'}}
    needs: a GPU or TPU
references:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
tags: [installation, config]
backgroundTag: backend-unavailable

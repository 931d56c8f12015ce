id: "e0d100f09cf7"
repo: jax-ml/jax
slug: unknown-backend
writtenBy: model
errorMessage: "Unknown backend {platform}. Available backends are {backends}"
wordings:
  - "Unknown backend {platform}"
errorClass: RuntimeError
explainedBy:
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
    when:
      value: platform
      holds: [cuda, tpu, rocm]
      unless: {value: platform, holds: ['cuda:*', 'tpu:*']}
    only: {platform: linux}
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
  - cause: The code names an accelerator that is out of reach on a Mac or native Windows.
    fix: >-
      Use `jax.devices()` with no argument, which gives the CPU there. No extra adds CUDA to those
      systems; WSL2 is the way to it on Windows.
    sign: The name is an accelerator's, and the paths are not Linux's.
    when:
      value: platform
      holds: [cuda, gpu, tpu, rocm]
      unless: {value: platform, holds: ['cuda:*', 'gpu:*', 'tpu:*']}
      platform: [mac, windows]
    only: {platform: [mac, windows]}
    needs: a Mac or Windows
references:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
tags: [installation, config]
backgroundTag: backend-unavailable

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
  - >-
    Use a name from the list, or ask `jax.default_backend()` for it. Select one device by indexing
    the result of `jax.devices`, not with a suffix in the name.
  - >-
    If `cpu` is the missing one, add it after the accelerator, as in `JAX_PLATFORMS=cuda,cpu`. The
    first entry stays the default.
  - >-
    If an accelerator is missing, install JAX with its extra (`cuda12`, `cuda13` or `tpu`) and
    restart Python.
exampleFix: |
  import jax

  # before
  device = jax.devices("cuda:0")[0]

  # after
  device = jax.devices(jax.default_backend())[0]
  assert jax.device_put(1.0, device).devices() == {device}
tags: [installation, config]
backgroundTag: backend-unavailable

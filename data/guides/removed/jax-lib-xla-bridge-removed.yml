id: "58762b735026"
repo: jax-ml/jax
slug: jax-lib-xla-bridge-removed
writtenBy: model
errorMessage: "module 'jax.lib' has no attribute 'xla_bridge'"
wordings:
  - "module 'jax.lib.xla_bridge' has no attribute 'get_backend'"
  - "cannot import name 'xla_bridge' from 'jax.lib'"
  - "No module named 'jax.lib.xla_bridge'"
errorClass: AttributeError
documentation: >-
  `xla_bridge` gave access to JAX's backend objects. Its functions were removed in 0.8.0, and the
  module has since gone as well. The error says nothing about whether your GPU works.
triggerScenarios: >-
  The widely copied device check `xla_bridge.get_backend().platform`, or a helper that frees memory
  by walking the backend's buffers.
commonSituations: >-
  `clear_mem()` in ColabDesign, reached from BindCraft notebooks after the hosted runtime's JAX was
  updated.
solutions:
  - >-
    To see which platform is in use, call `jax.default_backend()`; `jax.devices()` lists the
    devices.
  - >-
    If you need the backend object, use `from jax.extend.backend import get_backend`.
  - >-
    To release device memory, call `.delete()` on each array in `jax.live_arrays()`. Any array that
    you still meant to use is destroyed too.
  - >-
    When the call is in a package that you cannot change, install `jax<0.8`.
exampleFix: |
  import jax

  # before
  platform = jax.lib.xla_bridge.get_backend().platform

  # after
  platform = jax.default_backend()
  assert platform == "cpu"
references:
  - https://github.com/martinpacesa/BindCraft/issues/376
tags: [deprecations, xla]
backgroundTag: removed-api

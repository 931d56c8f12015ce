id: "78e377f87904"
repo: jax-ml/jax
slug: array-device-buffer-removed
writtenBy: model
errorMessage: "arr.device_buffer has been deprecated. Use arr.addressable_data(0)"
wordings:
  - "'ArrayImpl' object has no attribute 'device_buffer'"
errorClass: AttributeError
documentation: >-
  The code reads `device_buffer`, which JAX arrays no longer have. An array may consist of several
  pieces on several devices, so there is no one underlying buffer. The message says "deprecated",
  but the attribute has been unusable since 0.4.27.
triggerScenarios: >-
  Older code goes through the buffer to find the array's device, free its memory or hand it to
  another framework.
solutions:
  - cause: The code reaches for the array's buffer.
    fix: >-
      Use `x.addressable_data(0)`, which returns this process's first piece as a single-device
      array. For a sharded array that is only part of the data. Often the buffer is not needed at
      all: `x.devices()`, `x.delete()` and `x.block_until_ready()` work on the array directly.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.arange(3)

  # before
  local = x.device_buffer

  # after
  local = x.addressable_data(0)
  assert local.tolist() == [0, 1, 2]
tags: [deprecations, transfers]
backgroundTag: removed-api

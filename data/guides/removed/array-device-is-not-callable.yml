id: "7cf6c918f3ad"
repo: jax-ml/jax
slug: array-device-is-not-callable
writtenBy: model
errorMessage: "'jaxlib._jax.Device' object is not callable"
wordings:
  - "'jaxlib.xla_extension.Device' object is not callable"
  - "'ArrayImpl' object has no attribute 'device'"
errorClass: TypeError
documentation: >-
  The code calls `x.device()`, which is no longer a method of JAX arrays. JAX 0.4.27 removed the
  method, and 0.4.31 added `device` back as a property, so the old call now fetches the device and
  then tries to call it. Some installations shorten the class in the message to just `Device`.
triggerScenarios: >-
  `x.device()` in code that checks whether an array is on the GPU, or that places a second array
  beside the first.
solutions:
  - cause: >-
      `device` is called as a method.
    fix: >-
      Remove the parentheses: `x.device`. For an array that spans several devices, this gives its
      sharding instead. `x.devices()` always returns a set of devices, and also works on the
      releases that have neither the method nor the property.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.ones(3)

  # before
  platform = x.device().platform

  # after
  platform = x.device.platform
  assert platform == "cpu"
runOn: ["0.12.1"]
tags: [deprecations, transfers]
backgroundTag: removed-api

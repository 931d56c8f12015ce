id: "fbd1b8d479f0"
repo: jax-ml/jax
slug: jit-backend-and-device-deprecated
writtenBy: model
errorMessage: "backend and device argument on jit is deprecated. You can use `jax.device_put(..., jax.local_devices(backend=\"cpu\")[0])` on the inputs to the jitted function to get the same behavior."
errorClass: DeprecationWarning
severity: warning
documentation: >-
  A jitted function runs where its arguments are. The `backend` and `device` options of `jax.jit`
  are an older way of choosing, which does not combine with shardings and is due to be removed.
triggerScenarios: >-
  Code uses `jax.jit(f, backend="cpu")` to keep initialisation or preprocessing off the accelerator.
solutions:
  - >-
    Drop the option and place the arguments with `jax.device_put`. The result stays on that device.
  - >-
    For a function with no array arguments, call it inside `with jax.default_device(device):`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.arange(3.0)

  # before
  y = jax.jit(lambda v: v * 2, backend="cpu")(x)

  # after
  cpu = jax.devices("cpu")[0]
  y = jax.jit(lambda v: v * 2)(jax.device_put(x, cpu))
  assert y.devices() == {cpu} and y.tolist() == [0, 2, 4]
tags: [jit, deprecations]
backgroundTag: deprecated-api

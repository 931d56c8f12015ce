id: "29fc8ac9668e"
repo: jax-ml/jax
slug: disallowed-device-to-host-transfer
writtenBy: model
errorMessage: "Disallowed device-to-host transfer: {details}"
errorClass: JaxRuntimeError
runOn: ["0.12.1"]
documentation: >-
  Python needed the contents of a device array while a transfer guard forbade implicit copies back
  to the host. The shape, dtype and device in the message identify the array. CPU arrays can often
  be read without a copy, so the same code may pass on a CPU and fail on a GPU.
triggerScenarios: >-
  Printing an array, or calling `float`, `.item()` or `np.asarray` on it. A NumPy function applied
  to a JAX array. A jitted function that captures a device array as a constant.
solutions:
  - >-
    Fetch the value explicitly with `jax.device_get(x)` and work with the NumPy array that it
    returns. This waits for the computation to finish.
  - >-
    If the value should stay on the device, replace the NumPy call with its `jnp` counterpart, and
    pass captured arrays as arguments.
  - >-
    For logging or a debugging session, use `with jax.transfer_guard_device_to_host("allow"):`.
exampleFix: |
  import jax
  import numpy as np
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  losses = jax.device_put(np.arange(8.0), NamedSharding(mesh, P("data")))

  # before
  with jax.transfer_guard("disallow"):
      values = np.asarray(losses)

  # after
  with jax.transfer_guard("disallow"):
      values = jax.device_get(losses)
  assert values.mean() == 3.5
references:
  - https://github.com/danijar/dreamerv3/issues/31
  - https://github.com/jax-ml/jax/issues/16602
tags: [transfers, config]
backgroundTag: device-placement

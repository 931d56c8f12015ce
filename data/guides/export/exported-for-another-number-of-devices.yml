id: "bdd3ad8bbef0"
repo: jax-ml/jax
slug: exported-for-another-number-of-devices
writtenBy: model
errorMessage: "Function {name} was exported for {exported} devices and is called in a context with {current} devices, which is not allowed."
wordings:
  - "Function {name} was exported for {exported} devices and is called in a context with {current} devices. This is disallowed because: {reason}"
  - "Exported module {name} was lowered for {exported} devices and is called in a context with {current} devices"
errorClass: ValueError
documentation: >-
  A function exported with sharded arguments has the number of devices built in, available as
  `exported.nr_devices`. The call takes its own devices from its arguments and the enclosing
  `jax.jit`, so unsharded inputs make a context of one device however many the machine has.
triggerScenarios: >-
  The loaded function is called with fresh, unsharded arrays. The model was exported on a training
  mesh and is served on a smaller one.
solutions:
  - >-
    Build a mesh with `exported.nr_devices` devices and put the arguments on it with
    `jax.device_put` before calling.
  - >-
    To serve on different hardware, export again for that device count, or from unsharded arguments
    for a single device. The model must then fit on that device.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  rows = NamedSharding(Mesh(jax.devices(), ("data",)), P("data"))
  exported = export.export(jax.jit(lambda x: x + 1))(
      jax.ShapeDtypeStruct((4,), jnp.float32, sharding=rows))

  # before
  exported.call(jnp.arange(4.0))

  # after
  x = jax.device_put(jnp.arange(4.0), rows)
  assert exported.call(x).tolist() == [1.0, 2.0, 3.0, 4.0]
tags: [export, sharding]
backgroundTag: export-compatibility

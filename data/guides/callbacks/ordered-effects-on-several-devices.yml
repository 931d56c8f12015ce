id: "b7c7bcaea07a"
repo: jax-ml/jax
slug: ordered-effects-on-several-devices
writtenBy: model
errorMessage: "The following ordered effects are not supported for more than 1 device: {effects}"
wordings:
  - "Ordered effects not supported in `pmap`."
errorClass: ValueError
documentation: >-
  Ordered printing relies on a single sequence of events, and a computation spread over several
  devices has none. `OrderedDebugEffect` in the message stands for a function of `jax.debug` that
  was asked to keep order.
triggerScenarios: >-
  `jax.debug.print(..., ordered=True)` in a function that receives sharded arrays or runs under
  `jax.pmap`. A `jax.debug.breakpoint` with ordering in the same place.
solutions:
  - fix: >-
      Remove `ordered=True`. Lines may come out in any order, so include a step number or label in
      each. If order matters under `jax.jit`, use `io_callback(..., ordered=True)`, which accepts
      several devices by bringing its arguments to one of them. Or debug with the inputs on a single
      device.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  batch = jax.device_put(jnp.ones(8), NamedSharding(mesh, P("data")))

  # before
  @jax.jit
  def total(x):
      jax.debug.print("total: {}", x.sum(), ordered=True)
      return x.sum()

  total(batch)

  # after
  @jax.jit
  def total(x):
      jax.debug.print("total: {}", x.sum())
      return x.sum()

  assert total(batch) == 8.0
tags: [callbacks, sharding]
backgroundTag: callback-contract

id: "8230ec63cb65"
repo: jax-ml/jax
slug: incompatible-devices-for-jitted-computation
writtenBy: model
errorMessage: "Received incompatible devices for {api_name}ted computation.{details}"
wordings:
  - "primitive arguments must be colocated on the same device, got {devices}"
errorClass: ValueError
common: 2
documentation: >-
  One compiled computation runs on one ordered list of devices, and two parts of this one ask for
  different lists. An array placed with `jax.device_put` is committed to its devices, so JAX will
  not move it for you. The message names both parties (an argument, an output sharding, a sharding
  constraint or the context mesh) with their device ids and platform. The same ids in another order
  also conflict.
triggerScenarios: >-
  Parameters spread over a mesh while a batch or key is committed to one device. One input on the
  CPU and another on a GPU. Two meshes that list the devices in different orders. An array created
  before `jax.set_mesh` selected other devices.
commonSituations: >-
  Restoring a checkpoint on a machine with several GPUs, then running inference code written for
  one. A plain `a + b` raises it too, because each operation is compiled.
solutions:
  - >-
    Move the odd input onto the devices of the others with `jax.device_put`. For a mesh,
    `jax.device_put(x, NamedSharding(mesh, P()))` gives every device a full copy, which takes that
    much memory on each.
  - >-
    If both lists hold the same ids in different orders, build one mesh and use it for every
    sharding. `jax.make_mesh` may reorder devices to suit the hardware, while `Mesh(jax.devices(),
    ...)` does not.
  - >-
    If one device is enough, bring everything there with `jax.device_put(params, jax.devices()[0])`,
    or expose a single GPU with `CUDA_VISIBLE_DEVICES=0`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  weights = jax.device_put(jnp.arange(8.0), NamedSharding(mesh, P("data")))
  inputs = jax.device_put(jnp.ones(8), jax.devices()[0])
  predict = jax.jit(lambda w, x: jnp.sum(w * x))

  # before
  predict(weights, inputs)

  # after
  inputs = jax.device_put(inputs, NamedSharding(mesh, P()))
  assert predict(weights, inputs) == 28.0
preventionTips:
  - >-
    `x.sharding` shows where an array is, and `x.committed` whether JAX is free to move it.
references:
  - https://github.com/Physical-Intelligence/openpi/issues/261
  - https://github.com/marin-community/levanter/issues/609
tags: [sharding, jit, transfers]
backgroundTag: device-placement

id: "b80e13f3a91a"
repo: jax-ml/jax
slug: in-shardings-leaf-is-not-a-sharding
writtenBy: model
errorMessage: "{arg_name} leaf specifications are expected to be PartitionSpec instances or None, but got {entry}"
errorClass: TypeError
documentation: >-
  Each leaf of a sharding argument has to be a sharding, a `PartitionSpec` or `None`. The end of the
  message shows the leaf that is none of these.
triggerScenarios: >-
  Axis names are given as a plain tuple, which JAX reads as a pytree of strings. A mesh or a device
  is passed where a sharding belongs.
solutions:
  - cause: An axis name, a mesh or a device stands where a sharding is expected.
    fix: >-
      Pass `NamedSharding(mesh, P("data"))`, with your own axis names. For one device, pass
      `jax.sharding.SingleDeviceSharding(device)`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 2)
  mesh = jax.make_mesh((2,), ("x",), axis_types=(AxisType.Auto,))

  # before
  y = jax.jit(lambda v: v + 1, in_shardings=("x",))(jnp.arange(4))

  # after
  y = jax.jit(lambda v: v + 1, in_shardings=NamedSharding(mesh, P("x")))(jnp.arange(4))
  assert y.addressable_shards[1].data.tolist() == [3, 4]
tags: [sharding, jit]
backgroundTag: wrong-argument-type

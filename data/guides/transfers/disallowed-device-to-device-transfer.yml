id: "906408f6a509"
repo: jax-ml/jax
slug: disallowed-device-to-device-transfer
writtenBy: model
errorMessage: "Disallowed device-to-device transfer: {details}"
errorClass: JaxRuntimeError
documentation: >-
  An array was on one device and a computation needed it on others. JAX would normally copy it
  silently, but a transfer guard is set to refuse that. `dst_sharding` is where the array had to go.
triggerScenarios: >-
  An array or PRNG key made on the default device is passed to a function that runs on a mesh. A
  step counter was left out when the rest of the state was sharded.
solutions:
  - >-
    Place the array beforehand with `jax.device_put(x, sharding)`, using the sharding shown as
    `dst_sharding`.
  - >-
    Create it in the right place, by returning it from a jitted initialiser with `out_shardings`.
  - >-
    Relax only this direction with `jax.transfer_guard_device_to_device("allow")`, leaving host
    transfers guarded.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  by_rows = NamedSharding(mesh, P("data"))
  total = jax.jit(lambda x: x.sum(), in_shardings=by_rows)
  x = jnp.ones(8)

  # before
  with jax.transfer_guard("disallow"):
      out = total(x)

  # after
  with jax.transfer_guard("disallow"):
      out = total(jax.device_put(x, by_rows))
  assert out == 8.0
tags: [transfers, sharding]
backgroundTag: device-placement

id: "5e31060a34ad"
repo: jax-ml/jax
slug: mosaic-kernels-cannot-be-auto-partitioned
writtenBy: model
errorMessage: "Mosaic kernels cannot be automatically partitioned. Please wrap the call in a shard_map."
wordings:
  - "Mosaic kernels cannot be automatically partitioned. Please wrap the call in a shard_map or xmap."
errorClass: NotImplementedError
common: 2
documentation: >-
  A Pallas TPU kernel is opaque to XLA, which therefore cannot work out how to divide it among
  devices. As soon as the surrounding `jax.jit` spans more than one device, even with replicated
  inputs, you have to state the division yourself. The example lowers for a TPU without running on
  one, and checks the numbers in interpret mode.
triggerScenarios: >-
  A kernel is called directly in a jitted function with sharded arguments. It is inside a
  `jax.shard_map` whose `axis_names` leaves some of the mesh's axes automatic. The forward kernel is
  wrapped, but the one in a custom backward pass is not.
commonSituations: >-
  Flash attention, splash attention or a grouped matrix product that worked on one chip is moved to
  a whole slice.
solutions:
  - >-
    Wrap the kernel call in `jax.shard_map` with `check_vma=False`, splitting only axes along which
    the work is independent, such as batch or heads. The kernel then sees one device's piece, so
    take `out_shape` and the grid from the shapes inside the wrapped function.
  - >-
    If there is a `jax.shard_map` already, make it cover every axis of the mesh: drop `axis_names`,
    or nest a second one over the remaining axes.
  - >-
    When the kernel needs whole arrays, use `P()` for all of `in_specs` and `out_specs`. Each device
    then holds the full data and repeats the same work.
  - >-
    If a library makes the call, give it the mesh if it has such an option, or choose its non-Pallas
    implementation, which XLA can partition.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 2)
  mesh = Mesh(jax.devices(), ("data",))
  x = jax.device_put(jnp.ones((16, 128)), NamedSharding(mesh, P("data")))

  def kernel(x_ref, o_ref):
      o_ref[...] = 3 * x_ref[...]

  def triple(x, interpret=False):
      return pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype), interpret=interpret)(x)

  # before
  jax.jit(triple).trace(x).lower(lowering_platforms=("tpu",))

  # after
  per_device = jax.shard_map(mesh=mesh, in_specs=P("data"), out_specs=P("data"), check_vma=False)

  jax.jit(per_device(triple)).trace(x).lower(lowering_platforms=("tpu",))
  assert (per_device(lambda x: triple(x, interpret=True))(x) == 3).all()
references:
  - https://github.com/marin-community/marin/issues/4122
  - https://github.com/erfanzar/EasyDeL/issues/149
tags: [pallas, tpu, shard-map]
backgroundTag: sharding-mismatch

id: "5e31060a34ad"
repo: jax-ml/jax
slug: mosaic-kernels-cannot-be-auto-partitioned
writtenBy: model
errorMessage: "Mosaic kernels cannot be automatically partitioned. Please wrap the call in a shard_map."
wordings:
  - "Mosaic kernels cannot be automatically partitioned. Please wrap the call in a shard_map or xmap."
errorClass: NotImplementedError
common: 2
symptoms:
  - Pallas kernel works on one TPU chip but fails on several
  - TPU flash attention fails with sharded inputs
  - jit cannot split a custom TPU kernel across devices
documentation: >-
  A Pallas TPU kernel was called on several devices, and XLA cannot partition it automatically: it
  needs a `jax.shard_map` over all mesh axes. The kernel is opaque to XLA. As soon as the
  surrounding `jax.jit` spans more than one device, even with replicated inputs, you have to specify
  the sharding yourself. The example lowers for a TPU without running on one, and checks the numbers
  in interpret mode.
triggerScenarios: >-
  A kernel is called directly in a jitted function with sharded arguments. It is inside a
  `jax.shard_map` whose `axis_names` leaves some of the mesh's axes automatic. The forward kernel is
  wrapped, but the one in a custom backward pass is not.
commonSituations: >-
  Flash attention, splash attention or a grouped matrix product that worked on one chip is moved to
  a whole slice.
solutions:
  - cause: >-
      The kernel is called directly in a computation that spans several devices.
    fix: >-
      Wrap the call in `jax.shard_map` with `check_vma=False`, sharding only independent axes such
      as batch or heads, or none with `P()`. Take `out_shape` and the grid from the shapes inside.
      An output summed over a sharded axis, such as a weight's gradient, needs `jax.lax.psum`: with
      the check off, `out_specs=P()` returns one device's part. If a library makes the call, give it
      the mesh or choose its non-Pallas implementation.
    sign: >-
      No `shard_map` surrounds the kernel, or its backward pass.
    example: |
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
  - cause: >-
      The `jax.shard_map` around the kernel covers only some axes of the mesh.
    fix: >-
      Drop `axis_names`, so that every mesh axis is manual.
    sign: >-
      The call of `shard_map` has `axis_names`.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np
      from jax.experimental import pallas as pl
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = Mesh(np.array(jax.devices()).reshape(2, 2), ("data", "model"))
      x = jax.device_put(jnp.ones((16, 128)), NamedSharding(mesh, P("data")))

      def kernel(x_ref, o_ref):
          o_ref[...] = 3 * x_ref[...]

      def build(interpret=False, **options):
          call = pl.pallas_call(kernel, jax.ShapeDtypeStruct((8, 128), x.dtype), interpret=interpret)
          return jax.jit(jax.shard_map(call, mesh=mesh, in_specs=P("data"), out_specs=P("data"),
                                       check_vma=False, **options))

      # before
      build(axis_names={"data"}).trace(x).lower(lowering_platforms=("tpu",))

      # after
      build().trace(x).lower(lowering_platforms=("tpu",))
      assert (build(interpret=True)(x) == 3).all()
references:
  - https://github.com/marin-community/marin/issues/4122
  - https://github.com/erfanzar/EasyDeL/issues/149
tags: [pallas, tpu, shard-map]
backgroundTag: sharding-mismatch

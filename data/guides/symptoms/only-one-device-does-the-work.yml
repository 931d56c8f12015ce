id: only-one-device-does-the-work
repo: jax-ml/jax
slug: only-one-device-does-the-work
writtenBy: model
title: JAX finds several devices, but only one does the work
symptoms:
  - nvidia-smi shows GPU 0 busy and the other GPUs idle
  - multi-GPU training is no faster than a single GPU
  - jit or vmap does not use all devices
  - no speedup from adding more GPUs or TPU cores
  - the whole model ends up on the first device
  - memory per device does not drop with sharding
  - restored checkpoint is not sharded and sits on GPU 0
  - first card fills up while the others are empty
  - params lose their sharding after loading
  - data parallelism gives no gain
  - every device holds the full batch
documentation: >-
  `jax.jit` divides a computation only if its arrays are sharded. An array with no sharding lives on the first
  device, and `jax.vmap` vectorizes there without using the others. With replicated inputs, every device repeats
  the same work.
diagnostic:
  text: >-
    Run this on the batch, the parameters and a result of your jitted function. One device means that the array
    is not sharded. Several devices that each hold the full shape means that it is replicated, which is normal
    for the parameters in data parallelism but not for the batch.
  setup: |
    import jax
    import jax.numpy as jnp

    jax.config.update("jax_num_cpu_devices", 4)
    batch, params = jnp.ones((8, 3)), jnp.ones((3, 2))
    result = jax.jit(jnp.matmul)(batch, params)
  code: |
    for path, x in jax.tree.leaves_with_path({"batch": batch, "params": params, "result": result}):
        where = f"on {len(x.devices())} of {jax.device_count()} devices"
        print(jax.tree_util.keystr(path), x.shape, where, "in pieces of", x.sharding.shard_shape(x.shape))
solutions:
  - cause: >-
      The inputs were never sharded, and creating a mesh does not shard them.
    sign: >-
      The batch and the result are on one device.
    fix: >-
      Place each batch with `jax.device_put(batch, NamedSharding(mesh, P("data")))`. The batch size must be a
      multiple of the number of devices on that mesh axis.
    example: |
      import jax
      import numpy as np
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = Mesh(jax.devices(), ("data",))
      batch = np.ones((8, 3), np.float32)
      step = jax.jit(jax.vmap(lambda row: row @ row))

      # before
      result = step(batch)
      rows = [len(shard.data) for shard in result.addressable_shards]
      assert rows == [2, 2, 2, 2], f"the rows on each device in use are {rows}"

      # after
      result = step(jax.device_put(batch, NamedSharding(mesh, P("data"))))
      rows = [len(shard.data) for shard in result.addressable_shards]
      assert rows == [2, 2, 2, 2], f"the rows on each device in use are {rows}"
  - cause: >-
      The batch is placed with an empty `PartitionSpec`, which copies all of it to every device.
    sign: >-
      All devices are busy, but each piece has the shape of the whole batch.
    fix: >-
      Name the mesh axis at the position of the batch axis: `P("data")` in place of `P()`. `jax.jit` then adds
      the communication that sums over the batch need.
    example: |
      import jax
      import numpy as np
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = Mesh(jax.devices(), ("data",))
      batch = np.ones((8, 3), np.float32)
      step = jax.jit(lambda x: (x * x).sum(axis=1))

      # before
      result = step(jax.device_put(batch, NamedSharding(mesh, P())))
      rows = [len(shard.data) for shard in result.addressable_shards]
      assert rows == [2, 2, 2, 2], f"the devices computed {rows} of the 8 rows"

      # after
      result = step(jax.device_put(batch, NamedSharding(mesh, P("data"))))
      rows = [len(shard.data) for shard in result.addressable_shards]
      assert rows == [2, 2, 2, 2], f"the devices computed {rows} of the 8 rows"
  - cause: >-
      The arrays are created inside a jitted function, such as a model's initializer, that has no sharded input
      to follow.
    sign: >-
      The parameters are on one device, whose memory fills first.
    fix: >-
      Pass `out_shardings` to `jax.jit`, so that the result is created in pieces. For an intermediate value, use
      `jax.lax.with_sharding_constraint`.
    example: |
      import jax
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = Mesh(jax.devices(), ("model",))

      def init(key):
          return jax.random.normal(key, (16, 16))

      # before
      w = jax.jit(init)(jax.random.key(0))
      sizes = [shard.data.nbytes for shard in w.addressable_shards]
      assert sizes == [256] * 4, f"the bytes on each device in use are {sizes}"

      # after
      w = jax.jit(init, out_shardings=NamedSharding(mesh, P("model")))(jax.random.key(0))
      sizes = [shard.data.nbytes for shard in w.addressable_shards]
      assert sizes == [256] * 4, f"the bytes on each device in use are {sizes}"
  - cause: >-
      A checkpoint is restored into a template that lives on one device, and Orbax follows the sharding of the
      template.
    sign: >-
      The parameters were sharded when saved, and are on one device after loading.
    fix: >-
      Restore into `jax.ShapeDtypeStruct(shape, dtype, sharding=...)` leaves that carry the `NamedSharding` you
      want. Each device then receives only its piece. With `PyTreeRestore`, give the sharding in `ArrayRestoreArgs`;
      arrays loaded as NumPy need a `jax.device_put`.
    example: |
      import tempfile

      import jax
      import jax.numpy as jnp
      import orbax.checkpoint as ocp
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      sharding = NamedSharding(Mesh(jax.devices(), ("model",)), P("model"))
      path, checkpointer = tempfile.mkdtemp() + "/model", ocp.StandardCheckpointer()
      checkpointer.save(path, {"w": jax.device_put(jnp.arange(8.0), sharding)})
      checkpointer.wait_until_finished()

      # before
      w = checkpointer.restore(path, {"w": jnp.zeros(8)})["w"]
      assert w.tolist() == list(range(8)) and len(w.devices()) == 4, f"the weights are on {len(w.devices())} of 4 devices"

      # after
      w = checkpointer.restore(path, {"w": jax.ShapeDtypeStruct((8,), jnp.float32, sharding=sharding)})["w"]
      assert w.tolist() == list(range(8)) and len(w.devices()) == 4, f"the weights are on {len(w.devices())} of 4 devices"
tags: [sharding, performance]
backgroundTag: setting-ignored

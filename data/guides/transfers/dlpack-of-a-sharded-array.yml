id: "dcf8d824ad33"
repo: jax-ml/jax
slug: dlpack-of-a-sharded-array
writtenBy: model
errorMessage: "to_dlpack can only pack a dlpack tensor from an array on a singular device, but an array with a Sharding over {count} devices was provided."
wordings:
  - "__dlpack__ only supported for unsharded arrays."
errorClass: BufferError
documentation: >-
  A DLPack tensor is one block of memory on one device. This array lives on several, as shards or as
  replicas, so there is no single block to share.
triggerScenarios: >-
  The output of a sharded or `pmap` computation is passed to the `from_dlpack` of PyTorch, CuPy or
  NumPy.
solutions:
  - >-
    Collect it on one device with `jax.device_put` first. That device needs room for the whole
    array.
  - >-
    To avoid the copy, export `shard.data` for each entry of `x.addressable_shards`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = Mesh(jax.devices(), ("data",))
  sharding = NamedSharding(mesh, P("data"))
  x = jax.device_put(jnp.arange(4.0), sharding)

  # before
  np.from_dlpack(x)

  # after
  shared = np.from_dlpack(jax.device_put(x, jax.devices()[0]))
  assert shared.tolist() == [0.0, 1.0, 2.0, 3.0]
tags: [transfers, sharding]
backgroundTag: device-placement

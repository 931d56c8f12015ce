id: "adb63fb8c7a4"
repo: jax-ml/jax
slug: fetching-a-non-addressable-array
writtenBy: model
errorMessage: "Fetching value for `jax.Array` that spans non-addressable (non process local) devices is not possible. You can use `jax.experimental.multihost_utils.process_allgather` to print the global array or use `.addressable_shards` method of jax.Array to inspect the addressable (process local) shards."
wordings:
  - "Fetching value for `jax.Array` that spans non-addressable devices is not possible. You can use `jax.experimental.multihost_utils.process_allgather` for this use case."
  - "Fetching value for `jax.Array` that spans non-addressable (non process local) devices is not possible."
errorClass: RuntimeError
needs: several hosts
documentation: >-
  In a multi-process job an array can have pieces on devices that belong to other processes. Turning
  it into a NumPy value needs all the pieces, and one process cannot fetch them alone, because the
  others have to take part in sending them.
triggerScenarios: >-
  `np.asarray`, `jax.device_get` or `.tolist()` on a sharded result. A logger or checkpoint writer
  that converts arrays to NumPy.
commonSituations: >-
  Code that is fine on one host, where every shard is local, and fails on its first multi-host run.
solutions:
  - >-
    Gather the array with `multihost_utils.process_allgather(x, tiled=True)` from
    `jax.experimental`. Every process must make the call, or the job hangs, and each receives a full
    copy.
  - >-
    If each process needs only its own part, read `shard.data` for the shards in
    `x.addressable_shards`. No communication is involved.
  - >-
    Return small results replicated, with `out_shardings=NamedSharding(mesh, P())` on `jax.jit`. Any
    process can then read them.
exampleFix: |
  import jax
  import numpy as np
  from jax.experimental import multihost_utils
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.distributed.initialize()
  by_rows = NamedSharding(Mesh(jax.devices(), ("data",)), P("data"))
  scores = jax.make_array_from_process_local_data(by_rows, np.ones(jax.local_device_count()))

  # before
  np.asarray(scores)

  # after
  everything = multihost_utils.process_allgather(scores, tiled=True)
  assert everything.sum() == jax.device_count()
references:
  - https://github.com/vllm-project/tpu-inference/pull/3592
  - https://github.com/marin-community/levanter/issues/635
tags: [distributed, sharding, transfers]
backgroundTag: multi-process-setup

id: "adb63fb8c7a4"
repo: jax-ml/jax
slug: fetching-a-non-addressable-array
writtenBy: model
errorMessage: "Fetching value for `jax.Array` that spans non-addressable (non process local) devices is not possible. You can use `jax.experimental.multihost_utils.process_allgather` to print the global array or use `.addressable_shards` method of jax.Array to inspect the addressable (process local) shards."
wordings:
  - "Fetching value for `jax.Array` that spans non-addressable devices is not possible. You can use `jax.experimental.multihost_utils.process_allgather` for this use case."
  - "Fetching value for `jax.Array` that spans non-addressable (non process local) devices is not possible."
errorClass: RuntimeError
symptoms:
  - converting a multi-host array to NumPy fails
  - cannot read a result that is sharded across machines
  - device_get fails in a multi-node job
documentation: >-
  A process tried to fetch the value of an array that has shards on other processes' devices, which
  are non-addressable. Converting it to NumPy needs all the shards, and one process cannot fetch
  them alone, because the others have to take part in sending them.
triggerScenarios: >-
  `np.asarray`, `jax.device_get` or `.tolist()` on a sharded result. A logger or checkpoint writer
  that converts arrays to NumPy.
commonSituations: >-
  Code that is fine on one host, where every shard is local, and fails on its first multi-host run.
solutions:
  - cause: >-
      A process reads a whole array of which it holds only some shards.
    fix: >-
      Gather it with `multihost_utils.process_allgather(x, tiled=True)` from `jax.experimental`. Every
      process must make the call, or the job hangs. If a process needs only its own part, read
      `shard.data` for each of `x.addressable_shards`. Replicas repeat there, and `shard.index` says
      which part each one holds.
    processes: 2
    example: |
      import os

      import jax
      import numpy as np
      from jax.experimental import multihost_utils
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      address, rank = os.environ["COORDINATOR"], int(os.environ["RANK"])
      jax.distributed.initialize(address, 2, rank, coordinator_bind_address=address)
      by_rows = NamedSharding(Mesh(jax.devices(), ("data",)), P("data"))
      scores = jax.make_array_from_process_local_data(by_rows, np.array([10 + rank]))

      # before
      np.asarray(scores)

      # after
      assert multihost_utils.process_allgather(scores, tiled=True).tolist() == [10, 11]
references:
  - https://github.com/vllm-project/tpu-inference/pull/3592
  - https://github.com/marin-community/levanter/issues/635
tags: [distributed, sharding, transfers]
backgroundTag: multi-process-setup

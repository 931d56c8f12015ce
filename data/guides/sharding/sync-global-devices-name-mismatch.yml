id: "68669bbf0d05"
repo: jax-ml/jax
slug: sync-global-devices-name-mismatch
writtenBy: model
errorMessage: "sync_global_devices name mismatch ('{name}'). Expected: {out}; got: {in_tree}."
wordings:
  - "sync_global_devices name mismatch ('{name}') Expected: {out}; got: {in_tree}"
errorClass: AssertionError
documentation: >-
  At a barrier the processes compare a checksum of its name, and theirs differ. Either they gave it different
  names, or some of them are at another barrier or collective. Checkpoint saves pass through several such barriers.
solutions:
  - cause: Only some processes make the call, or they make their calls in different orders.
    fix: >-
      Run the save or the barrier on every process at the same step, outside any `if jax.process_index() == 0:`.
      Point all hosts at one shared checkpoint directory, because hosts that see different files take different
      decisions about saving and deleting.
    sign: The other hosts' logs name another barrier, or none.
    processes: 2
    example: |
      import os

      import jax
      from jax.experimental import multihost_utils

      rank = int(os.environ["RANK"])
      jax.distributed.initialize(os.environ["COORDINATOR"], 2, rank)

      # before
      if rank == 0:
          multihost_utils.sync_global_devices("save")
      multihost_utils.sync_global_devices("end of epoch")

      # after
      multihost_utils.sync_global_devices("save")
      multihost_utils.sync_global_devices("end of epoch")
      assert multihost_utils.process_allgather(rank).tolist() == [0, 1]
  - cause: The name holds something that each process made up for itself, such as a time or a run id in a path.
    fix: >-
      Pass the run's name in from the launcher, or share process 0's value with
      `multihost_utils.broadcast_one_to_all` before you build the path from it.
    sign: The hosts print the same name but for a number or a suffix.
    processes: 2
    example: |
      import os

      import jax
      from jax.experimental import multihost_utils

      rank = int(os.environ["RANK"])
      jax.distributed.initialize(os.environ["COORDINATOR"], 2, rank)
      started = 1200 + rank  # each host's own clock

      # before
      multihost_utils.sync_global_devices(f"save run-{started}")

      # after
      started = int(multihost_utils.broadcast_one_to_all(started))
      multihost_utils.sync_global_devices(f"save run-{started}")
      assert started == 1200
references:
  - https://github.com/google/flax/issues/2834
  - https://github.com/google/flax/issues/3364
tags: [distributed]
backgroundTag: multi-process-setup

id: processes-wait-for-each-other-forever
repo: jax-ml/jax
slug: processes-wait-for-each-other-forever
writtenBy: model
title: The processes of a multi-host job wait for each other forever
symptoms:
  - multi-node training hangs with no error
  - stuck at the end of an epoch on several hosts
  - Orbax save hangs on process 0
  - psum or process_allgather never returns
  - jax.distributed.initialize does not return
  - TPU pod job freezes
  - deadlock in all-reduce with NCCL
  - one rank runs out of batches and the others stall
  - distributed run locks up on the last step with uneven shards
  - cluster job blocks at a barrier during checkpointing or eval
  - workers are stuck waiting for the coordinator
documentation: >-
  A collective operation finishes only when every process has entered it, so all processes must run the same global
  computations in the same order. A process that skips one is still alive, so the others can wait without any error.
diagnostic:
  text: >-
    Put this on every process, straight after `jax.distributed.initialize`, and compare the logs. The numbers of
    batches must agree, and the stacks that appear every five minutes show which process is somewhere else. If a
    process prints nothing, it is still waiting in `initialize`.
  setup: |
    import faulthandler

    import jax

    batches = range(12)
  code: |
    faulthandler.dump_traceback_later(300, repeat=True)
    print("process", jax.process_index(), "of", jax.process_count(), flush=True)
    print("batches", len(batches), flush=True)
solutions:
  - cause: >-
      A checkpoint save, a gather or a computation on a global array sits under `if jax.process_index() == 0:`.
    sign: >-
      Process 0's stack is inside that block, and the others are further on.
    fix: >-
      Call `save`, `multihost_utils.process_allgather` and every jitted function of global arrays on all processes,
      and guard only the printing or writing of their results. Orbax itself decides which process writes what.
    example: |
      import numpy as np

      calls, log = [0, 0], []

      def gather(process, value):  # stands in for process_allgather, and counts the calls
          calls[process] += 1
          return np.array([value, value])

      # before
      for process in (0, 1):
          if process == 0:
              log.append(gather(process, 0.5).mean())
      assert log == [0.5] and calls == [1, 1], f"collective calls by process: {calls}"

      # after
      for process in (0, 1):
          loss = gather(process, 0.5).mean()
          if process == 0:
              log.append(loss)
      assert log == [0.5] and calls == [1, 1], f"collective calls by process: {calls}"
  - cause: >-
      The processes have different numbers of batches, so one leaves the loop while the rest start another step.
    sign: >-
      The numbers of batches differ, and the job stops at the end of an epoch.
    fix: >-
      Agree on the number of steps beforehand, by taking the minimum of
      `multihost_utils.process_allgather(len(batches))`. That drops the surplus batches, so for evaluation pad the
      shorter shards with masked batches instead.
    processes: 2
    example: |
      import os

      import jax
      from jax.experimental import multihost_utils

      rank = int(os.environ["RANK"])
      jax.distributed.initialize(os.environ["COORDINATOR"], 2, rank)
      batches = list(range(7))[rank::2]

      # before
      steps = len(batches)
      planned = multihost_utils.process_allgather(steps).tolist()
      assert planned == [3, 3], f"the processes would run {planned} steps"

      # after
      steps = int(multihost_utils.process_allgather(len(batches)).min())
      planned = multihost_utils.process_allgather(steps).tolist()
      assert planned == [3, 3], f"the processes would run {planned} steps"
  - cause: >-
      Each process decides from its own clock or its own loss when to save, evaluate or stop.
    sign: >-
      The stacks are in different branches of the same `if`, and the step at which it happens varies.
    fix: >-
      Let process 0 decide, and share the answer with `multihost_utils.broadcast_one_to_all`, called on every
      process. That is a synchronization each time; a rule based on the step number needs none.
    processes: 2
    example: |
      import os

      import jax
      from jax.experimental import multihost_utils

      rank = int(os.environ["RANK"])
      jax.distributed.initialize(os.environ["COORDINATOR"], 2, rank)
      seconds_since_save = (600.2, 599.9)[rank]

      # before
      save = seconds_since_save > 600
      decisions = multihost_utils.process_allgather(save).tolist()
      assert decisions == [True, True], f"the processes decide {decisions}"

      # after
      save = bool(multihost_utils.broadcast_one_to_all(seconds_since_save > 600))
      decisions = multihost_utils.process_allgather(save).tolist()
      assert decisions == [True, True], f"the processes decide {decisions}"
  - cause: >-
      `jax.distributed.initialize` expects more processes than were started, often one for each GPU when there is
      one for each host.
    sign: >-
      No process gets past `initialize`, until it gives up after 300 seconds by default.
    fix: >-
      Set `num_processes` to the number of Python processes that you launch, and start all of them, with
      `process_id` counted from 0. They must all name the same coordinator address, on the host of process 0.
    example: |
      hosts, gpus_per_host = ["a", "b"], 4
      started = {process_id for process_id, _ in enumerate(hosts)}

      # before
      num_processes = len(hosts) * gpus_per_host
      missing = sorted(set(range(num_processes)) - started)
      assert num_processes == len(started), f"initialize would wait for the processes {missing}"

      # after
      num_processes = len(hosts)
      missing = sorted(set(range(num_processes)) - started)
      assert num_processes == len(started), f"initialize would wait for the processes {missing}"
references:
  - https://github.com/jax-ml/jax/issues/38503
  - https://github.com/jax-ml/jax/issues/22740
tags: [distributed, checkpoints, debugging]
backgroundTag: hang

id: "0e11de8b9394"
repo: jax-ml/jax
slug: barrier-timed-out
writtenBy: model
errorMessage: "Barrier timed out. Barrier_id: {barrier}"
wordings:
  - "Barrier timed out. Id: {barrier}"
documentation: >-
  Some processes of a distributed job did not reach a barrier in time. Every process must reach it
  before any continues. The barrier's id says which point: `PjRT_Client_Connect` is start-up, and
  other ids come from shutdown or from a library that synchronises hosts. The task numbers listed as
  timed out are the process ids to investigate, since the process that prints this was only waiting.
triggerScenarios: >-
  `num_processes` is larger than the number of processes started, often because it was set to the
  number of GPUs. Another process crashed earlier. One host is slow to load or save a model. A
  synchronising call runs on process 0 only.
solutions:
  - cause: >-
      Some processes never reached the barrier.
    fix: >-
      Read the logs of the tasks that timed out and fix the first error there. Move checkpoint saves
      and other synchronising calls out of `if jax.process_index() == 0:` blocks. If the hosts are only
      slow, raise the library's time limit.
    sign: >-
      The barrier's id comes from a library.
  - cause: >-
      Not all processes connected to the coordinator at start-up.
    fix: >-
      Start exactly `num_processes` processes, each with its own `process_id` counted from 0 and the
      same `host:port` as coordinator. For slow hosts, raise `initialization_timeout` from its 300
      seconds. One process with several GPUs needs no `jax.distributed.initialize`.
    sign: >-
      The id is `PjRT_Client_Connect` or `Wait_for_all_tasks_to_register`.
    when: {text: [PjRT_Client_Connect, 'Wait_for_all_tasks_to_register*']}
    needs: a release that names this barrier
  - cause: >-
      One process finished while another was still working, or had hung.
    fix: >-
      If one process has long work left at the end, such as an upload, raise `shutdown_timeout_seconds`
      of `jax.distributed.initialize`. If the exit came early, look above this message for an exception
      in the process that left.
    sign: >-
      The id starts with `Shutdown`.
    when: {text: "Shutdown::*"}
    processes: 2
    example: |
      import os
      import time

      import jax

      address, rank = os.environ["COORDINATOR"], int(os.environ["RANK"])

      def job(seconds):
          jax.distributed.initialize(address, 2, rank, coordinator_bind_address=address,
                                     shutdown_timeout_seconds=seconds)
          if rank == 1:
              time.sleep(8)  # writes the results
          jax.distributed.shutdown()

      # before
      job(seconds=2)

      # after
      job(seconds=60)
      assert not jax.distributed.is_initialized()
references:
  - https://github.com/ayaka14732/llama-2-jax/issues/20
  - https://github.com/marin-community/levanter/issues/432
  - https://github.com/marin-community/marin/issues/1902
  - https://github.com/AI-Hypercomputer/gpu-recipes/issues/2
tags: [distributed]
backgroundTag: multi-process-setup

id: "a1597078c3a7"
repo: jax-ml/jax
slug: distributed-service-detected-fatal-errors
writtenBy: model
errorMessage: "Terminating process because the JAX distributed service detected fatal errors."
documentation: >-
  The processes of a JAX job stand or fall together: when the coordination service loses one, the
  rest abort rather than wait for ever. This line is therefore usually a consequence of something
  that happened elsewhere. The status after it narrows that down: `DEADLINE_EXCEEDED` with
  `RegisterTask` means that the job never assembled, and `UNAVAILABLE` that a process or the
  coordinator was lost later.
triggerScenarios: >-
  Another process raised an exception, ran out of memory or was preempted. Not all processes were
  started, or they cannot reach the coordinator's port. Process 0, which hosts the service, ended
  early.
solutions:
  - cause: >-
      Another process failed, was killed or ended early.
    fix: >-
      Collect the logs of all processes and fix the earliest failure. Run with `python -u` so that a
      dying process's last output is kept, and check the scheduler for kills and preemptions. If live
      processes are said to have stopped sending heartbeats, raise `heartbeat_timeout_seconds`.
    sign: >-
      The job had been running.
  - cause: >-
      Not all the processes joined the job in time.
    fix: >-
      Start exactly `num_processes` processes, which counts processes and not GPUs, and check that each
      can reach the coordinator's port. If some hosts come up slowly, raise `initialization_timeout` of
      `jax.distributed.initialize`.
    sign: >-
      The status is `DEADLINE_EXCEEDED` with `RegisterTask`.
    when: {text: RegisterTask}
    processes: 2
    example: |
      import os

      import jax

      address, rank = os.environ["COORDINATOR"], int(os.environ["RANK"])

      # before
      jax.distributed.initialize(address, 3, rank, coordinator_bind_address=address, initialization_timeout=3)

      # after
      jax.distributed.initialize(address, 2, rank, coordinator_bind_address=address)
      assert jax.process_count() == 2
references:
  - https://github.com/marin-community/marin/issues/7430
  - https://github.com/marin-community/marin/pull/7232
  - https://github.com/jax-ml/jax/pull/30034
tags: [distributed]
backgroundTag: multi-process-setup

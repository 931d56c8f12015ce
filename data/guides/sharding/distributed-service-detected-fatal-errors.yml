id: "a1597078c3a7"
repo: jax-ml/jax
slug: distributed-service-detected-fatal-errors
writtenBy: model
errorMessage: "Terminating process because the JAX distributed service detected fatal errors."
needs: several hosts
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
  - >-
    Collect the logs of all processes and find the earliest failure. Run with `python -u` so that
    the last output of a dying process is not lost, and check the scheduler for kills and
    preemptions.
  - >-
    If it happens at start-up, confirm that all `num_processes` processes are launched and can reach
    the coordinator. Raise `initialization_timeout` of `jax.distributed.initialize` if some hosts
    come up slowly.
  - >-
    If live processes are reported as having stopped sending heartbeats, raise
    `heartbeat_timeout_seconds`. A dead host is then noticed later.
references:
  - https://github.com/marin-community/marin/issues/7430
  - https://github.com/marin-community/marin/pull/7232
  - https://github.com/jax-ml/jax/pull/30034
tags: [distributed]
backgroundTag: multi-process-setup

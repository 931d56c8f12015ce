id: "0aaacc4026c3"
repo: jax-ml/jax
slug: task-connected-with-different-incarnation
writtenBy: model
errorMessage: "{task} unexpectedly tried to connect with a different incarnation. It has likely restarted."
errorClass: JaxRuntimeError
needs: several processes
documentation: >-
  Each process identifies itself to the coordinator with its `process_id` and a random number, the
  incarnation. A second process has claimed an id that was already taken, so the coordinator stops
  the job. The number after `task:` is that id.
triggerScenarios: >-
  Data loader workers import the main script again and repeat its `jax.distributed.initialize()`
  call. A scheduler restarted one worker while the others kept running. Two processes were given the
  same id.
solutions:
  - >-
    Move `jax.distributed.initialize()` under `if __name__ == "__main__":`, so that spawned workers
    do not run it.
  - >-
    After a crash or preemption, restart all the processes together, including process 0.
  - >-
    Print `process_id` in each process and check that the values differ, and that no other job uses
    the same coordinator port.
references:
  - https://github.com/google/grain/issues/802
tags: [distributed]
backgroundTag: multi-process-setup

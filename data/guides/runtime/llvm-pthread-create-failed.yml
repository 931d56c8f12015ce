id: "731a41e0d7c5"
repo: jax-ml/jax
slug: llvm-pthread-create-failed
writtenBy: model
errorMessage: "LLVM ERROR: pthread_create failed: Resource temporarily unavailable"
needs: a process at its thread limit
documentation: >-
  The compiler asked the operating system for another thread, was refused, and aborted the process.
  The limit usually counts all threads of your user or container, so other processes contribute.
  Other programs built on LLVM print the same line.
triggerScenarios: >-
  Many JAX processes on a machine with many cores, each with its own thread pools, under a low limit
  on processes. Or a long run that never stops compiling.
solutions:
  - >-
    Run fewer workers, or confine each to a few cores with `taskset` so that its pools are smaller.
  - >-
    Look at `ulimit -u` and at the container's or job's limit on processes, and have it raised.
  - >-
    If the crash comes only after many steps, use `JAX_LOG_COMPILES=1` to check whether each step
    compiles anew, and remove the cause.
references:
  - https://github.com/jax-ml/jax/issues/15819
tags: [cpu, xla]
backgroundTag: out-of-memory

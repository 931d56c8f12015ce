id: "0e11de8b9394"
repo: jax-ml/jax
slug: barrier-timed-out
writtenBy: model
errorMessage: "Barrier timed out. Barrier_id: {barrier}"
wordings:
  - "Barrier timed out. Id: {barrier}"
errorClass: JaxRuntimeError
needs: several hosts
documentation: >-
  A barrier is a point that every process of the job must reach before any continues, and some did
  not arrive in time. The barrier's id says which point: `PjRT_Client_Connect` is start-up, and
  other ids come from shutdown or from a library that synchronises hosts. The task numbers listed as
  timed out are the process ids to investigate, since the process that prints this was only waiting.
triggerScenarios: >-
  `num_processes` is larger than the number of processes started, often because it was set to the
  number of GPUs. Another process crashed earlier. One host is slow to load or save a model. A
  synchronising call runs on process 0 only.
solutions:
  - >-
    Start exactly `num_processes` processes, each with a different `process_id` counted from 0 and
    the same `host:port` as coordinator. For one process that drives several GPUs, do not call
    `jax.distributed.initialize` at all.
  - >-
    Read the logs of the tasks that timed out and mend the first error there.
  - >-
    Move checkpoint saves and other synchronising calls out of `if jax.process_index() == 0:`
    blocks.
  - >-
    If the hosts are merely slow, raise the limit of that barrier: `initialization_timeout` (300
    seconds by default) for start-up, or the library's own setting. Real failures then take longer
    to show.
references:
  - https://github.com/ayaka14732/llama-2-jax/issues/20
  - https://github.com/marin-community/levanter/issues/432
  - https://github.com/marin-community/marin/issues/1902
tags: [distributed]
backgroundTag: multi-process-setup

id: "7c29da61e766"
repo: jax-ml/jax
slug: distributed-initialize-called-twice
writtenBy: model
errorMessage: "distributed.initialize should only be called once."
errorClass: RuntimeError
documentation: >-
  A process keeps one connection to the job's coordinator, and this one has already set it up. A
  second `jax.distributed.initialize` is refused even if its arguments are the same.
triggerScenarios: >-
  Both your script and a training library initialise. A set-up function runs once for training and
  again for evaluation. A notebook cell is repeated.
solutions:
  - >-
    Guard the call with `if not jax.distributed.is_initialized():`.
  - >-
    Let one place own the call: delete yours, or switch off the library's.
  - >-
    To join with different settings, restart the process.
exampleFix: |
  import socket

  import jax

  with socket.socket() as probe:  # find a free port on this machine
      probe.bind(("127.0.0.1", 0))
      address = f"127.0.0.1:{probe.getsockname()[1]}"
  job = dict(num_processes=1, process_id=0, coordinator_bind_address=address,
             cluster_detection_method="deactivate")
  jax.distributed.initialize(address, **job)  # done by a library

  # before
  jax.distributed.initialize(address, **job)

  # after
  if not jax.distributed.is_initialized():
      jax.distributed.initialize(address, **job)
  assert jax.process_count() == 1
tags: [distributed]
backgroundTag: multi-process-setup

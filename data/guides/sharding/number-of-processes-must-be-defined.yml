id: "2444a45de5a2"
repo: jax-ml/jax
slug: number-of-processes-must-be-defined
writtenBy: model
errorMessage: "Number of processes must be defined."
wordings:
  - "The process id of the current process must be defined."
errorClass: ValueError
documentation: >-
  `jax.distributed.initialize` has a coordinator's address but lacks the size of the job or this
  process's place in it. It fills those in only under launchers that it recognises, such as Slurm
  and Open MPI.
triggerScenarios: >-
  Only `coordinator_address` is passed, or only `JAX_COORDINATOR_ADDRESS` is set, and the processes
  are started by hand or by `torchrun`. An argument was read from an environment variable that is
  unset.
solutions:
  - >-
    Pass both `num_processes` and `process_id` as integers. The count is the same everywhere, and
    the ids run from 0 to one less than it.
  - >-
    Under a launcher that sets its own variables, convert them: `int(os.environ["WORLD_SIZE"])` and
    `int(os.environ["RANK"])` for `torchrun`.
exampleFix: |
  import socket

  import jax

  with socket.socket() as probe:
      probe.bind(("127.0.0.1", 0))
      address = f"127.0.0.1:{probe.getsockname()[1]}"
  manual = dict(cluster_detection_method="deactivate", coordinator_bind_address=address)

  # before
  jax.distributed.initialize(address, **manual)

  # after
  jax.distributed.initialize(address, num_processes=1, process_id=0, **manual)
  assert jax.distributed.is_initialized()
  jax.distributed.shutdown()
tags: [distributed]
backgroundTag: multi-process-setup

id: "25d3be967ae9"
repo: jax-ml/jax
slug: coordinator-address-should-be-defined
writtenBy: model
errorMessage: "coordinator_address should be defined."
errorClass: ValueError
documentation: >-
  The processes of a job find one another through a service that process 0 runs, and JAX does not
  know its address. None was passed, `JAX_COORDINATOR_ADDRESS` is unset, and automatic detection
  (Slurm, Open MPI, Cloud TPU, Kubernetes) was off or recognised nothing.
triggerScenarios: >-
  A script written for a cluster calls `jax.distributed.initialize()` on a workstation or in a
  notebook. The launcher is one that JAX does not know. A container hides the scheduler's
  environment variables.
solutions:
  - >-
    Pass `coordinator_address` as the `host:port` of process 0, the same in every process, along
    with `num_processes` and each process's own `process_id`.
  - >-
    If there is only one process, remove the call or turn off the project's distributed option. One
    process can use all the GPUs of its machine without it.
  - >-
    Under Slurm, start the script with `srun` so that each task gets the variables that JAX reads.
exampleFix: |
  import socket

  import jax

  with socket.socket() as probe:  # find a free port on this machine
      probe.bind(("127.0.0.1", 0))
      address = f"127.0.0.1:{probe.getsockname()[1]}"
  job = dict(num_processes=1, process_id=0, coordinator_bind_address=address,
             cluster_detection_method="deactivate")

  # before
  jax.distributed.initialize(**job)

  # after
  jax.distributed.initialize(coordinator_address=address, **job)
  assert jax.distributed.is_initialized()
tags: [distributed]
backgroundTag: multi-process-setup

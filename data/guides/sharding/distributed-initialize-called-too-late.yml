id: "9fe283d1c038"
repo: jax-ml/jax
slug: distributed-initialize-called-too-late
writtenBy: model
errorMessage: "jax.distributed.initialize() must be called before any JAX calls that might initialise the XLA backend. This includes any computation, but also calls to jax.devices, jax.device_put, and others."
wordings:
  - "jax.distributed.initialize() must be called before any JAX computations are executed."
errorClass: RuntimeError
symptoms:
  - multi-host setup fails because JAX was already used
  - an import creates an array before distributed init
  - listing the GPUs first breaks multi-process startup
documentation: >-
  JAX fixes its list of devices the first time anything needs one. `jax.distributed.initialize` has
  to come earlier so that the list can include the devices of other processes, and something in this
  process got there first.
triggerScenarios: >-
  `jax.devices()` or `jax.process_index()` is called for logging before initialisation. An imported
  module creates an array or a PRNG key at its top level or in a default argument. A notebook cell
  is run again.
solutions:
  - cause: Something started a JAX backend before `jax.distributed.initialize`.
    fix: >-
      Make `jax.distributed.initialize` the first JAX call, above any import that creates arrays,
      and restart a notebook's kernel. Module-level `jnp` constants can become NumPy arrays. Skip
      your call if `jax.distributed.is_initialized()` says that a framework made it.
exampleFix: |
  import socket

  import jax

  with socket.socket() as probe:  # find a free port on this machine
      probe.bind(("127.0.0.1", 0))
      address = f"127.0.0.1:{probe.getsockname()[1]}"
  job = dict(num_processes=1, process_id=0, coordinator_bind_address=address,
             cluster_detection_method="deactivate")

  # before
  key = jax.random.key(0)
  jax.distributed.initialize(address, **job)

  # after
  jax.distributed.initialize(address, **job)
  key = jax.random.key(0)
  assert jax.distributed.is_initialized()
tags: [distributed]
backgroundTag: multi-process-setup

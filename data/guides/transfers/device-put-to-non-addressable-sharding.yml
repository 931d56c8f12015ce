id: "2b645feecf5f"
repo: jax-ml/jax
slug: device-put-to-non-addressable-sharding
writtenBy: model
errorMessage: "device_put's second argument must be a Device or a Sharding which represents addressable devices, but got {sharding}. Please pass device or Sharding which represents addressable devices."
wordings:
  - "device_put's second argument must be a Device or a Sharding which represents addressable devices, but got {value}. You are probably trying to use device_put in multi-controller JAX which is not supported. Please use jax.make_array_from_single_device_arrays API or pass device or Sharding which represents addressable devices."
errorClass: ValueError
needs: several hosts
documentation: >-
  The target sharding includes devices of other processes, and `jax.device_put` cannot get this
  input there. Current releases raise this for an array that is already committed to local devices.
  Older ones refused any such sharding.
triggerScenarios: >-
  A batch is first put on a local device and then sharded over the global mesh. Single-host code
  builds its mesh from `jax.devices()`, which lists every host's devices in a multi-process job.
solutions:
  - >-
    Keep the data in NumPy and build the global array with
    `jax.make_array_from_process_local_data(sharding, local_data)`, each process supplying its
    share.
  - >-
    If the pieces are already on the right local devices, join them without copying through
    `jax.make_array_from_single_device_arrays`.
  - >-
    If the work is meant to stay on this host, build the mesh from `jax.local_devices()`.
references:
  - https://github.com/jax-ml/jax/pull/28009
  - https://github.com/jax-ml/jax/pull/34264
tags: [transfers, distributed]
backgroundTag: multi-process-setup

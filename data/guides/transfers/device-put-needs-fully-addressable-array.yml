id: "bd7a63b793ad"
repo: jax-ml/jax
slug: device-put-needs-fully-addressable-array
writtenBy: model
errorMessage: "When the second argument to `device_put` is a Device, the first argument must be a fully addressable array or a non-addressable array with a single device sharding. Got value with devices {devices}"
wordings:
  - "device_put's first argument must be a fully addressable array, but got value with devices {devices}"
errorClass: ValueError
needs: several hosts
documentation: >-
  Moving an array to a single device requires all of its shards, and some of this array's shards
  belong to other processes. The devices that it is spread over are listed at the end.
triggerScenarios: >-
  Parameters are moved to the CPU for saving or export in a multi-host job. A helper written for one
  host puts its input on the first device.
solutions:
  - >-
    Gather first with `multihost_utils.process_allgather(x, tiled=True)` in every process, then
    place the NumPy result where you want it. Each host needs memory for the whole array.
  - >-
    If the array is replicated, `x.addressable_data(0)` is already a complete local copy.
references:
  - https://github.com/jax-ml/jax/pull/12675
  - https://github.com/jax-ml/jax/issues/16816
tags: [transfers, distributed]
backgroundTag: multi-process-setup

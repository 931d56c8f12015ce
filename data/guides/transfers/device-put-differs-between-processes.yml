id: "fb89f0f39d51"
repo: jax-ml/jax
slug: device-put-differs-between-processes
writtenBy: model
errorMessage: "{type} passed to device_put is not the same on each process. Make sure you are passing the same value of {type} on each process."
errorClass: AssertionError
needs: several hosts
documentation: >-
  When the target sharding spans all processes, `jax.device_put` takes its input to be the whole
  global array, of which each process keeps its own part. It compares the inputs across processes to
  be sure, and they differed.
triggerScenarios: >-
  Each process passes its own batch. Values come from an unseeded generator or a seed that depends
  on the process. A placeholder made with `np.empty` holds different leftovers on each host.
solutions:
  - >-
    If each process has its own share of the data, use
    `jax.make_array_from_process_local_data(sharding, local_data)`.
  - >-
    If the value is meant to be common, compute it identically: the same seed everywhere, and
    `np.zeros` in place of `np.empty`.
  - >-
    If only process 0 has the right value, distribute it first with
    `multihost_utils.broadcast_one_to_all`, called by all processes.
references:
  - https://github.com/sgl-project/sglang-jax/pull/155
  - https://github.com/jax-ml/jax/issues/25325
tags: [transfers, distributed]
backgroundTag: multi-process-setup

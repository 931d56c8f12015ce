id: "78c82069e4c5"
repo: jax-ml/jax
slug: operations-on-non-addressable-arrays
writtenBy: model
errorMessage: "Running operations on `Array`s that are not fully addressable by this process (i.e. `Array`s with data sharded across multiple devices and processes.) is dangerous. It’s very important that all processes run the same cross-process computations in the same order otherwise it can lead to hangs. If you’re not already familiar with JAX’s multi-process programming model, please read https://jax.readthedocs.io/en/latest/multi_process.html. To fix this error, run your `jitted` computation inside `with jax.spmd_mode('allow_all'):` context manager."
errorClass: RuntimeError
needs: several hosts
documentation: >-
  An early 0.4 release of JAX refused an operation outside `jax.jit` on an array that spans several
  processes. All of them have to run such an operation, in the same order, or the job hangs. The
  check is gone by 0.4.30.
triggerScenarios: >-
  Arithmetic, indexing or a reduction is applied directly to a global array, often a loss or a
  metric that is being logged.
solutions:
  - >-
    Put the operation in a function under `jax.jit` and call it from every process.
  - >-
    On a release that raises this, `with jax.spmd_mode('allow_all'):` lifts the check. Keeping the
    processes synchronised is then up to you.
  - fix: Upgrade JAX. Code that only process 0 runs must still leave global arrays alone.
    install: jax>=0.4.30
references:
  - https://github.com/marin-community/haliax/issues/37
tags: [distributed, sharding]
backgroundTag: multi-process-setup

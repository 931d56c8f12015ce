id: "42740f77e53d"
repo: jax-ml/jax
slug: cpu-aot-result-machine-feature-mismatch
writtenBy: model
errorMessage: "Loading XLA:CPU AOT result. Target machine feature {feature} is not supported on the host machine. Machine type used for XLA:CPU compilation doesn't match the machine type for execution."
severity: warning
needs: a compilation cache and a particular processor
documentation: >-
  Stored CPU code, normally from the persistent compilation cache, lists a processor feature that
  this machine does not report. If it is a real instruction set such as `+avx512f`, running the code
  can crash with an illegal instruction. `+prefer-no-gather` and `+prefer-no-scatter` are only
  tuning hints, and trigger the message even on the machine that wrote the cache.
triggerScenarios: >-
  One cache directory is shared between cluster nodes or CI runners with different processors, or
  the check trips over those two hints.
solutions:
  - >-
    For a real instruction set, give each kind of machine its own `JAX_COMPILATION_CACHE_DIR` and
    start it empty.
  - >-
    For the two hints, clearing the cache does not help. Set `JAX_ENABLE_COMPILATION_CACHE=false`
    for CPU runs to be rid of the message, and accept compiling in each process.
references:
  - https://github.com/jax-ml/jax/issues/38445
  - https://github.com/openxla/xla/issues/44565
tags: [cpu, config]
backgroundTag: cache-and-files

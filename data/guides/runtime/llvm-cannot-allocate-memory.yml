id: "ff7867d20220"
repo: jax-ml/jax
slug: llvm-cannot-allocate-memory
writtenBy: model
errorMessage: "LLVM compilation error: Cannot allocate memory"
wordings:
  - "Failed to materialize symbols: {{ (<xla_jit_dylib_{number}>, {symbols}) }}"
  - "JIT session error: Cannot allocate memory"
  - "LLVM ERROR: Unable to allocate section memory"
errorClass: JaxRuntimeError
needs: a process that has compiled thousands of functions
documentation: >-
  The CPU compiler could not get space for the machine code of another function. Every compiled
  function occupies memory mappings for as long as it is cached, and Linux limits their number per
  process, so this can happen with plenty of RAM free. "Failed to materialize symbols" is the
  exception that follows.
triggerScenarios: >-
  Thousands of compilations in one process: a long test suite, inputs whose shape keeps changing, or
  a new function handed to `jax.jit` or `lax.scan` on every iteration.
solutions:
  - >-
    Stop the recompilation. Set `JAX_LOG_COMPILES=1` to see what repeats, then define that function
    once and pad its inputs to a few fixed shapes.
  - >-
    Call `jax.clear_caches()` now and then, for example between test modules. Whatever is used again
    is compiled again.
  - >-
    Raise the kernel's `vm.max_map_count` setting, which takes root, or spread the work over several
    processes.
references:
  - https://github.com/jax-ml/jax/issues/11923
  - https://github.com/jax-ml/jax/issues/27201
  - https://github.com/pasteurlabs/mosaic/issues/15
tags: [cpu, xla, jit]
backgroundTag: out-of-memory

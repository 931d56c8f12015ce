id: "dac95ec6665e"
repo: jax-ml/jax
slug: fusion-uses-too-much-shared-data
writtenBy: model
errorMessage: "Entry function '{prefix}fusion{suffix}' uses too much shared data"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  XLA merged so many operations into one GPU kernel that it needs more on-chip shared memory than a
  kernel may declare. The limit, `0xc000` bytes, is 48 KiB. It is a compiler fault and is unrelated
  to how much GPU memory is free.
triggerScenarios: >-
  Many reductions end up side by side, as in a large gradient in `float64`. One report met it only
  with `jax.debug.breakpoint` in the function.
solutions:
  - fix: Upgrade JAX, and remove any `jax.debug.breakpoint` from the function.
    install: jax
  - >-
    Pass some intermediate values through `jax.lax.optimization_barrier`, or split the function into
    two jitted calls, to keep the operations apart. That may run a little slower.
references:
  - https://github.com/jax-ml/jax/issues/3122
  - https://github.com/jax-ml/jax/issues/27190
tags: [gpu, xla]
backgroundTag: internal-invariant

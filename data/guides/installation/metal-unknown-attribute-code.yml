id: "a8f3e23d0ba5"
repo: jax-ml/jax
slug: metal-unknown-attribute-code
writtenBy: model
errorMessage: "error: unknown attribute code: {code}"
wordings:
  - "unknown attribute code: 22"
errorClass: JaxRuntimeError
needs: an Apple GPU with jax-metal
documentation: >-
  The `jax-metal` plugin is too old to read the StableHLO bytecode in which this jaxlib hands it
  each program. The note that follows names the StableHLO version that wrote the bytecode. The
  device is listed normally, but nothing compiles.
triggerScenarios: >-
  A recent `jaxlib` beside `jax-metal`, which is what an unpinned `pip install jax-metal` produces.
solutions:
  - >-
    Remove the plugin with `pip uninstall jax-metal` and compute on the CPU. It is closed source and
    has not followed JAX's releases, so upgrading JAX cannot help.
  - fix: >-
      If the Apple GPU is essential, hold `jax` and `jaxlib` at 0.4.34, which users report as
      working with plugin 0.1.1. `ENABLE_PJRT_COMPATIBILITY=1` alone does not cure this error.
    install: jax==0.4.34
references:
  - https://github.com/jax-ml/jax/issues/34109
  - https://github.com/jax-ml/jax/issues/26968
  - https://github.com/jax-ml/jax/issues/27146
tags: [metal, installation]
backgroundTag: version-mismatch

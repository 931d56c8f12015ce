id: "50c3a207fcc2"
repo: jax-ml/jax
slug: no-such-compile-option
writtenBy: model
errorMessage: "No such compile option: '{name}'"
errorClass: JaxRuntimeError
documentation: >-
  The keys of `compiler_options` go straight to the XLA backend, which does not know this one. Valid
  keys depend on the platform and the `jaxlib` release, and carry no promise of stability.
triggerScenarios: >-
  The key was copied from `XLA_FLAGS` with its leading dashes, is misspelled, has been removed, or
  is a TPU option used on another backend.
solutions:
  - >-
    Write the bare option name, without `--`, and give its value as a Python boolean, number or
    string.
  - >-
    Add options that begin with `xla_tpu_` only when `jax.default_backend()` is `"tpu"`, and drop
    those that your release no longer has.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.array([1.0, 4.0])

  # before
  largest = jax.jit(jnp.max, compiler_options={"--xla_cpu_enable_fast_min_max": False})
  largest(x)

  # after
  largest = jax.jit(jnp.max, compiler_options={"xla_cpu_enable_fast_min_max": False})
  assert largest(x) == 4.0
tags: [xla, config]
backgroundTag: invalid-option

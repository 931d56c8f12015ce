id: "148d0bbcc9e4"
repo: jax-ml/jax
slug: exported-for-another-platform
writtenBy: model
errorMessage: "Function '{name}' was exported for platforms '{platforms}' but it is used on '{current}'."
wordings:
  - "The exported function '{name}' was lowered for platforms '{platforms}' but it is used on '{current}'."
errorClass: ValueError
documentation: >-
  JAX lowers some operations differently for each kind of hardware, so an export records its
  platforms and refuses to run elsewhere. Unless told otherwise, it targets only the default backend
  of the exporting machine.
triggerScenarios: >-
  A model is exported on a GPU or TPU machine and loaded on a CPU, or the reverse. The loading
  machine has the accelerator, but JAX did not find it.
solutions:
  - >-
    Export again and list every target, as in `export.export(f, platforms=["cpu", "cuda"])`. The
    exporting machine does not need that hardware; the module gets somewhat larger.
  - >-
    If the right platform should be present, check `jax.devices()` in the calling process and place
    the arguments on one of its devices.
  - >-
    As a last resort, export with `disabled_checks=[export.DisabledSafetyCheck.platform()]`. It
    works only when the program contains nothing specific to a platform, which rules out most linear
    algebra and Pallas kernels.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  f = jax.jit(lambda x: x * x)
  x = jnp.array([2.0, 3.0])

  # before
  export.export(f, platforms=["cuda"])(x).call(x)  # called on a CPU

  # after
  exported = export.export(f, platforms=["cuda", "cpu"])(x)
  assert exported.call(x).tolist() == [4.0, 9.0]
tags: [export]
backgroundTag: export-compatibility

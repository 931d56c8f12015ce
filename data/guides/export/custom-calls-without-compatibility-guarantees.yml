id: "78f125f5c9ef"
repo: jax-ml/jax
slug: custom-calls-without-compatibility-guarantees
writtenBy: model
errorMessage: "Cannot serialize code with custom calls whose targets have no compatibility guarantees. See https://docs.jax.dev/en/latest/export/export.html#compatibility-guarantees-for-custom-calls. Examples are:\n{calls}.\n"
wordings:
  - "Cannot serialize code with custom calls whose targets have no compatibility guarantees. See {url}. Examples are:\n{calls}.\n"
  - "Cannot serialize code with custom calls whose targets have no compatibility guarantees. Examples are:\n{calls}.\nSee {url}"
errorClass: ValueError
documentation: >-
  A custom call refers by name to native code that is not stored in the export. JAX allows only the
  names that it promises to keep working in later releases, and this program uses another. The name
  follows the `@` in each listed `stablehlo.custom_call`. The example exports such a call without
  running it.
triggerScenarios: >-
  The function uses `jax.ffi.ffi_call` or an extension library with its own kernels. It contains a
  Pallas Triton kernel or cuDNN attention. An older JAX had not yet put one of its linear algebra
  routines on the list.
solutions:
  - >-
    Allow that name with `disabled_checks=[export.DisabledSafetyCheck.custom_call("name")]`. It is
    then up to you that the loading process registers a compatible implementation; for JAX's own
    kernels, load with the same JAX version.
  - >-
    For a portable file, export a version written in plain JAX operations, such as
    `jax.nn.dot_product_attention` with `implementation="xla"`. It may run more slowly.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  @jax.jit
  def smooth(x):
      return jax.ffi.ffi_call("my_smooth", jax.ShapeDtypeStruct(x.shape, x.dtype))(x)

  # before
  export.export(smooth)(jnp.ones(8))

  # after
  allowed = [export.DisabledSafetyCheck.custom_call("my_smooth")]
  exported = export.export(smooth, disabled_checks=allowed)(jnp.ones(8))
  assert "@my_smooth" in exported.mlir_module()
tags: [export, ffi]
backgroundTag: export-compatibility

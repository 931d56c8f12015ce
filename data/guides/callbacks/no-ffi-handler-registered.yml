id: "942b1a471429"
repo: jax-ml/jax
slug: no-ffi-handler-registered
writtenBy: model
errorMessage: "No FFI handler registered for {target} on a platform {platform}"
wordings:
  - "No registered implementation for custom call to {target} for platform {platform}"
  - "No registered implementation for FFI custom call to {target} for {platform}"
  - "No registered implementation for untyped custom call to {target} for {platform}"
errorClass: JaxRuntimeError
documentation: >-
  The program calls an FFI target (native code), and no handler is registered under that name for
  the platform in use. `Host` means the CPU. The name tells you whose code is missing: one that
  starts with `cu` or `lapack` is usually JAX's own, and others belong to an extension.
triggerScenarios: >-
  An extension with only a GPU kernel runs on the CPU, or the reverse. The module that registers the
  handler was not imported, or the name differs. The installed `jaxlib`, GPU plugin and extension
  were built for different releases.
solutions:
  - >-
    If the platform is `Host` and you expected a GPU, first print `jax.devices()` and fix the
    installation; a fallback would leave everything on the CPU. If the kernel exists for only one
    platform, choose it there and fall back to plain JAX elsewhere with `jax.lax.platform_dependent`.
  - >-
    For your own kernel, call `jax.ffi.register_ffi_target` before the first use, with the same name
    and the right `platform`. It defaults to `"cpu"`, so a GPU kernel needs `platform="CUDA"`.
  - >-
    For someone else's target, install matching versions of JAX and its GPU plugin, then reinstall
    the extension with support for your hardware.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def fused_square(x):  # an extension registers this kernel for CUDA only
      return jax.ffi.ffi_call("fused_square", jax.ShapeDtypeStruct(x.shape, x.dtype))(x)

  x = jnp.array([2.0, 3.0])

  # before
  jax.jit(fused_square)(x)

  # after
  @jax.jit
  def square(x):
      return jax.lax.platform_dependent(x, cuda=fused_square, default=jnp.square)

  assert square(x).tolist() == [4.0, 9.0]
references:
  - https://github.com/flatironinstitute/jax-finufft/issues/193
tags: [ffi, xla]
backgroundTag: missing-type-handler-registration

id: "1ce059cf0af6"
repo: jax-ml/jax
slug: jax-lib-xla-client-removed
writtenBy: model
errorMessage: "cannot import name 'xla_client' from 'jax.lib'"
wordings:
  - "module 'jax.lib' has no attribute 'xla_client'"
  - "No module named 'jax.lib.xla_client'"
errorClass: ImportError
documentation: >-
  The code uses `jax.lib.xla_client`, a removed module that re-exported low-level pieces of jaxlib.
  JAX withdrew them one by one between 0.4.38 and 0.8.0, then dropped the module. What to use
  instead depends on the attribute that the code goes on to read.
triggerScenarios: >-
  A package takes a type such as `Device` or `XlaRuntimeError` from the module, or registers a
  native custom call through it.
solutions:
  - cause: The code takes a type or a function from `xla_client`.
    fix: >-
      For types, use the public names: `jax.Device`, `jax.Array`, `jax.errors.JaxRuntimeError` and
      `jax.lax.FftType`. For `register_custom_call_target`, use `jax.ffi.register_ffi_target`. It
      assumes the typed FFI, so a handler with the older calling convention needs `api_version=0`.
      Code built on `XlaBuilder` or `ops` needs a port to MLIR lowering rules; look for a newer
      release of the package first. Going back takes a JAX before 0.8 at the least, since the last
      of its names went then.
    install: jax<0.8
exampleFix: |
  import jax

  # before
  from jax.lib import xla_client

  def describe(device: xla_client.Device):
      return f"{device.platform}:{device.id}"

  # after
  def describe(device: jax.Device):
      return f"{device.platform}:{device.id}"

  assert describe(jax.devices()[0]) == "cpu:0"
tags: [deprecations, xla, ffi]
backgroundTag: removed-api

id: "36fda0e10efa"
repo: jax-ml/jax
slug: jaxlib-xla-extension-removed
writtenBy: model
errorMessage: "No module named 'jaxlib.xla_extension'"
wordings:
  - "module 'jax.lib.xla_extension' has no attribute 'ArrayImpl'"
  - "module 'jax.lib.xla_extension' has no attribute 'XlaRuntimeError'"
  - "module 'jaxlib' has no attribute 'xla_extension'"
  - "cannot import name 'xla_extension' from 'jaxlib'"
  - "module 'jax.lib' has no attribute 'xla_extension'"
  - "cannot import name 'xla_extension' from 'jax.lib'"
  - "No module named 'jax.lib.xla_extension'"
errorClass: ModuleNotFoundError
documentation: >-
  The code uses `xla_extension`, jaxlib's extension module, which became private under another name
  during the 0.6 series. People imported from it because its name showed up in `type(x)` and in
  tracebacks. The alias under `jax.lib` was retired afterwards.
triggerScenarios: >-
  An import of `ArrayImpl`, `Device` or `XlaRuntimeError` from the old module. If the failing import
  is inside JAX itself, an old `jax` is installed with a newer `jaxlib`.
solutions:
  - cause: The code imports a class from `xla_extension`.
    fix: >-
      Use `jax.Array` for `ArrayImpl`, `jax.Device` for `Device` and `jax.errors.JaxRuntimeError`
      for `XlaRuntimeError`. If the failing import is inside JAX, `jax` and jaxlib are from
      different releases and must be replaced together. A dependency that cannot be edited runs on
      JAX 0.5.3.
    install: jax<0.6
exampleFix: |
  import jax
  import jax.numpy as jnp

  values = [jnp.ones(2), [1.0, 1.0]]

  # before
  from jaxlib.xla_extension import ArrayImpl

  on_device = [isinstance(v, ArrayImpl) for v in values]

  # after
  on_device = [isinstance(v, jax.Array) for v in values]
  assert on_device == [True, False]
references:
  - https://github.com/Emerge-Lab/gpudrive/issues/499
tags: [deprecations, xla, installation]
backgroundTag: removed-api

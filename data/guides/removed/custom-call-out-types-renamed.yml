id: "f4531ca6f6f1"
repo: jax-ml/jax
slug: custom-call-out-types-renamed
writtenBy: model
errorMessage: "custom_call() got an unexpected keyword argument 'out_types'"
errorClass: TypeError
needs: an extension built for an old jaxlib
documentation: >-
  An extension passes `out_types` to jaxlib's `custom_call` helper, which has called it
  `result_types` since jaxlib 0.4.16. The helper also began to return the operation instead of its
  results.
triggerScenarios: >-
  A package with its own C++ or CUDA kernel was written for a JAX from before autumn 2023.
solutions:
  - cause: The lowering rule was written for an older jaxlib.
    fix: >-
      In your own lowering rule, write `result_types=` and return `.results` of the call. For
      current JAX, port the kernel to `jax.ffi.ffi_call`, which needs no lowering rule. If the
      kernel is a package's, look for a newer release of it. The only JAX that still installs and
      takes the old keyword is 0.4.13.
    install: jax<0.4.14
references:
  - https://github.com/jax-ml/jax/issues/18419
tags: [ffi, deprecations]
backgroundTag: removed-api

id: "39d4dda78f30"
repo: jax-ml/jax
slug: xla-translation-rules-removed
writtenBy: model
errorMessage: "module 'jax.interpreters.xla' has no attribute 'backend_specific_translations'"
wordings:
  - "module 'jax.interpreters.xla' has no attribute 'translations'"
  - "module 'jax.interpreters.xla' has no attribute 'register_translation'"
  - "module 'jax.interpreters.xla' has no attribute 'xla_destructure'"
  - "module 'jax.interpreters.xla' has no attribute 'TranslationRule'"
  - "module 'jax.interpreters.xla' has no attribute 'TranslationContext'"
  - "module 'jax.interpreters.xla' has no attribute 'XlaOp'"
  - "module 'jax.interpreters.xla' has no attribute 'lower_fun'"
  - "cannot import name 'lower_fun' from 'jax.interpreters.xla'"
errorClass: AttributeError
documentation: >-
  The code registers an XLA "translation rule" for a custom primitive, and the tables for those were
  removed for good in 0.4.29. Such rules drove XLA's builder directly, whereas JAX now lowers
  everything through MLIR. A rule written for them cannot simply be moved, since the new ones have
  another signature.
triggerScenarios: >-
  Importing an extension that defines its own primitive, often with C++ or CUDA code behind it, and
  predates the change.
solutions:
  - cause: The primitive has a translation rule in place of an MLIR lowering rule.
    fix: >-
      Register the rule with `jax.interpreters.mlir.register_lowering`. If the operation can be
      written in JAX, `jax.interpreters.mlir.lower_fun` makes a rule out of that function. For a
      native kernel, port the handler to XLA's FFI, register it with `jax.ffi.register_ffi_target`
      and call it through `jax.ffi.ffi_call`. The C++ side has to be rebuilt. An unedited extension
      needs JAX 0.4.28 or older, but not 0.4.24, which lacked these names before 0.4.25 briefly
      restored them. The `lower_fun` of this module went in 0.4.4, too early for any JAX that still
      installs.
exampleFix: |
  import jax
  from jax.extend.core import Primitive
  from jax.interpreters import mlir, xla

  square_p = Primitive("square")
  square_p.def_abstract_eval(lambda x: x)

  # before
  xla.backend_specific_translations["cpu"][square_p] = lambda builder, x: x * x

  # after
  mlir.register_lowering(square_p, mlir.lower_fun(lambda x: x * x, multiple_results=False))
  assert jax.jit(square_p.bind)(3.0) == 9.0
references:
  - https://github.com/gdsfactory/gplugins/issues/331
tags: [deprecations, xla, ffi]
backgroundTag: removed-api

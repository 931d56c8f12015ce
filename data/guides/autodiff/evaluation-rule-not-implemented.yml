id: "dbc56387a853"
repo: jax-ml/jax
slug: evaluation-rule-not-implemented
writtenBy: model
errorMessage: "Evaluation rule for '{primitive}' not implemented"
errorClass: NotImplementedError
documentation: >-
  A primitive was executed directly on concrete values, and it has no implementation for that.
  Compiled code uses a separate lowering rule, so the same call may succeed under `jax.jit`.
triggerScenarios: >-
  A new `Primitive` without `def_impl`. A library's marker primitive used outside the transformation
  that is meant to interpret it. Code that is normally compiled, run with `jax.disable_jit`.
solutions:
  - fix: >-
      For your own primitive, register a function that computes it with `primitive.def_impl`. For a
      library's primitive, call it under `jax.jit` with jit enabled, or inside the library's own
      transformation.
exampleFix: |
  import jax
  from jax.extend.core import Primitive

  halve_p = Primitive("halve")

  # before
  halve_p.bind(8.0)

  # after
  halve_p.def_impl(lambda x: x / 2)
  assert halve_p.bind(8.0) == 4.0
tags: [tracing]
backgroundTag: missing-transformation-rule

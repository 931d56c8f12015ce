id: "b0f7f91d7de3"
repo: jax-ml/jax
slug: lowering-rule-must-return-a-sequence
writtenBy: model
errorMessage: "Output of translation rule must be iterable: {primitive}, got output {ans}"
errorClass: ValueError
documentation: >-
  A lowering rule has to return a sequence with one MLIR value for each output, even when the
  primitive has a single output. The rule for the primitive in the message returned something else,
  shown after "got output". Recent releases accept a bare value.
triggerScenarios: >-
  The rule returns a bare value or an operation, or has no `return`. Extensions written around an
  older `custom_call` helper meet it when that helper's return type changes.
solutions:
  - >-
    Return a list: `[value]` for one value, or `op.results` for an operation.
  - >-
    Build the rule from a JAX function with `mlir.lower_fun`, or call native code through
    `jax.ffi.ffi_call`, which needs no rule.
needs: an older JAX release
references:
  - https://github.com/jax-ml/jax/issues/15095
tags: [xla, ffi]
backgroundTag: malformed-specification

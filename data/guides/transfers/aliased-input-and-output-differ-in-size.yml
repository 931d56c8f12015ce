id: "26de9738ffda"
repo: jax-ml/jax
slug: aliased-input-and-output-differ-in-size
writtenBy: model
errorMessage: "Expected aliased input {input} at index {input_index} and output at index {output_index} to have the same size. Input sub-shape is {input_shape} with size {input_size}, output sub-shape is {output_shape} with size {output_size}"
errorClass: JaxRuntimeError
needs: several devices and a particular choice by the compiler
compare: shapes
documentation: >-
  A donated argument was paired with an output of the same overall shape, but the compiler then
  sharded the two differently. The shapes and byte counts shown are per device, and one buffer
  cannot serve for both.
triggerScenarios: >-
  `donate_argnums` with `out_shardings` partly left open, so that state which came in replicated
  goes out split, or the reverse.
solutions:
  - >-
    Give the donated argument and the matching output the same explicit sharding, in `in_shardings`
    and `out_shardings`.
  - >-
    If the step is meant to change the sharding, do not donate that argument. Both copies then exist
    for a moment.
references:
  - https://github.com/jax-ml/jax/issues/25346
tags: [transfers, sharding]
backgroundTag: deleted-or-donated-buffer

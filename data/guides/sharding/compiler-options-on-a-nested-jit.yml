id: "e1d6c8cfd548"
repo: jax-ml/jax
slug: compiler-options-on-a-nested-jit
writtenBy: model
errorMessage: "`compiler_options` can only be passed to top-level `jax.jit`. Got compiler_options={params} specified on a nested jit with name: {params} and source info: {source_info}"
errorClass: ValueError
documentation: >-
  A jitted function that is called while another is being traced becomes part of the outer program.
  That program is compiled once, so the inner function cannot have compiler options of its own.
triggerScenarios: >-
  A function decorated with `compiler_options` is reused inside a jitted training step.
solutions:
  - >-
    Move `compiler_options` to the outermost `jax.jit`. They then apply to the whole program.
  - >-
    If only that function should get them, call it from ordinary Python between the other compiled
    steps.
exampleFix: |
  import jax
  import jax.numpy as jnp

  options = {"xla_cpu_enable_fast_math": False}
  x = jnp.arange(3.0)

  # before
  square = jax.jit(lambda v: v * v, compiler_options=options)
  jax.jit(lambda v: square(v).sum())(x)

  # after
  square = jax.jit(lambda v: v * v)
  assert jax.jit(lambda v: square(v).sum(), compiler_options=options)(x) == 5
tags: [jit, xla]
backgroundTag: conflicting-arguments

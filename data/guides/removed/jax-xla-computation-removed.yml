id: "ac4204088a6c"
repo: jax-ml/jax
slug: jax-xla-computation-removed
writtenBy: model
errorMessage: "module 'jax' has no attribute 'xla_computation'"
errorClass: AttributeError
documentation: >-
  The code calls `jax.xla_computation`, which JAX 0.4.34 deleted. It returned a function's XLA
  program without running it; lowering a jitted function now shows the program that JAX would really
  compile.
triggerScenarios: >-
  Code that prints HLO, counts floating-point operations or saves a computation for another runtime.
solutions:
  - cause: The code gets a function's HLO in the old way.
    fix: >-
      Use `jax.jit(f, keep_unused=True).lower(*args)`; without that option, arguments that `f` does
      not use are left out of the program, whereas the old function kept them. Call `.as_text()` on
      the result to read it, or `.compiler_ir("hlo")` for the kind of object that it returned. For
      operation counts, call `.compile().cost_analysis()` on the lowered function; this takes a full
      compilation. To store a computation and run it elsewhere, use `jax.export.export`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.ones(3)

  # before
  text = jax.xla_computation(jnp.tanh)(x).as_hlo_text()

  # after
  text = jax.jit(jnp.tanh).lower(x).compiler_ir("hlo").as_hlo_text()
  assert "tanh" in text and "f32[3]" in text
tags: [deprecations, xla, jit]
backgroundTag: removed-api

id: "7eda038ed68f"
repo: jax-ml/jax
slug: cannot-lower-jaxpr-verifier-errors
writtenBy: model
errorMessage: "Cannot lower jaxpr with verifier errors. The module was dumped to jax_ir{id}_{module_name}_{stage_name}.mlir."
wordings:
  - "Cannot lower jaxpr with verifier errors:\nThe module was dumped to jax_ir{id}_{module_name}_{stage_name}.mlir."
errorClass: ValueError
documentation: >-
  JAX lowered the function to MLIR, and MLIR's own check found the result ill-formed. The
  indented lines name the operation, what is wrong with it, and the Python line that it came from.
  Ordinary mistakes are caught earlier, so this points to a lowering rule, in an extension or in JAX
  itself.
triggerScenarios: >-
  A custom lowering rule yields another shape or dtype than its abstract evaluation promised. Or a
  rare combination of sharding, callbacks and transformations meets a bug in JAX.
solutions:
  - >-
    If the operation comes from a primitive of yours, make the rule produce exactly the types in
    `ctx.avals_out`.
  - fix: >-
      Otherwise upgrade `jax`, `jaxlib` and any plugin together, then the library that the location
      points to.
    install: jax
  - >-
    If it persists, report it with a small example. Setting the environment variable
    `JAX_DUMP_IR_TO` to a folder saves the rejected module.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.extend.core import Primitive
  from jax.extend.mlir.dialects import stablehlo
  from jax.interpreters import mlir

  swap_p = Primitive("swap_axes")
  mlir.register_lowering(swap_p, lambda ctx, x: [stablehlo.transpose(x, [1, 0])])
  x = jnp.ones((2, 3))

  # before
  swap_p.def_abstract_eval(lambda x: x)
  jax.jit(swap_p.bind)(x)

  # after
  swap_p.def_abstract_eval(lambda x: jax.core.ShapedArray(x.shape[::-1], x.dtype))
  assert jax.jit(swap_p.bind)(x).shape == (3, 2)
references:
  - https://github.com/jax-ml/jax/issues/30619
tags: [xla]
backgroundTag: internal-invariant

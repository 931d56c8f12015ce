id: abstract-eval-returns-shape-dtype-struct
repo: jax-ml/jax
slug: abstract-eval-returns-shape-dtype-struct
writtenBy: model
errorMessage: "ShapeDtypeStruct(shape={shape}, dtype={dtype})"
errorClass: AssertionError
needsEvidence: true
documentation: >-
  JAX expected one of its abstract values, and found a `jax.ShapeDtypeStruct`. The two look alike, but a
  primitive's rules work only with the former.
solutions:
  - cause: >-
      A rule given to `def_abstract_eval` describes its output with `jax.ShapeDtypeStruct`.
    fix: >-
      Return `jax.core.ShapedArray(shape, dtype)`. The results of `jax.eval_shape` need the same
      conversion before the rule returns them.
    sign: The assertion's whole message is that description.
    when: {paste: AssertionError ShapeDtypeStruct(shape}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.extend.core import Primitive
      from jax.interpreters import mlir

      total_p = Primitive("total")
      mlir.register_lowering(total_p, mlir.lower_fun(jnp.sum, multiple_results=False))

      # before
      total_p.def_abstract_eval(lambda x: jax.ShapeDtypeStruct((), x.dtype))
      jax.jit(total_p.bind)(jnp.ones(3))

      # after
      total_p.def_abstract_eval(lambda x: jax.core.ShapedArray((), x.dtype))
      assert jax.jit(total_p.bind)(jnp.ones(3)) == 3.0
tags: [tracing]
backgroundTag: malformed-specification

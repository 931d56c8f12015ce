id: "a6a8fa866041"
repo: jax-ml/jax
slug: abstract-eval-and-multiple-results
writtenBy: model
errorMessage: "{primitive}.abstract_eval() method should return a tuple or a list iff {primitive}.multiple_results."
errorClass: ValueError
documentation: >-
  A primitive declares with `multiple_results` whether it has one output or a sequence of them. Its
  abstract evaluation rule returned the other kind.
solutions:
  - cause: >-
      `multiple_results` does not agree with what the rule returns.
    fix: >-
      Set `primitive.multiple_results = True` if there are several outputs; if it is set already, return
      a list even for a single one. The implementation and the lowering, batching and JVP rules must
      follow the same convention.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.extend.core import Primitive
      from jax.interpreters import mlir

      divmod_p = Primitive("divmod")
      divmod_p.def_abstract_eval(lambda x, y: (x, x))
      mlir.register_lowering(divmod_p, mlir.lower_fun(jnp.divmod, multiple_results=True))

      # before
      jax.jit(divmod_p.bind)(7, 2)

      # after
      divmod_p.multiple_results = True
      assert [int(n) for n in jax.jit(divmod_p.bind)(7, 2)] == [3, 1]
tags: [tracing]
backgroundTag: malformed-specification

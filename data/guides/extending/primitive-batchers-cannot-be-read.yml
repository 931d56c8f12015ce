id: primitive-batchers-cannot-be-read
repo: jax-ml/jax
slug: primitive-batchers-cannot-be-read
writtenBy: model
errorMessage: "'PrimitiveBatchersProxy' object is not subscriptable"
wordings:
  - "argument of type 'PrimitiveBatchersProxy' is not iterable"
  - "argument of type 'PrimitiveBatchersProxy' is not a container or iterable"
  - "'PrimitiveBatchersProxy' object has no attribute '{name}'"
documentation: >-
  Since JAX 0.8.2, `batching.primitive_batchers` is no longer a dict. Assigning to it still registers a
  rule, but the rules are kept in `batching.fancy_primitive_batchers`.
solutions:
  - cause: >-
      The code looks up a batching rule, to reuse it or to see whether there is one.
    fix: >-
      Look in `batching.fancy_primitive_batchers`. Its rules take one more argument in front,
      `axis_data`, so register a borrowed rule in that same table. When the lookup is inside a library,
      that library needs an upgrade.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.extend.core import Primitive
      from jax.interpreters import batching

      double_p = Primitive("double")
      double_p.def_impl(lambda x: 2 * x)
      batching.defvectorized(double_p)
      alias_p = Primitive("alias")

      # before
      batching.primitive_batchers[alias_p] = batching.primitive_batchers[double_p]

      # after
      batching.fancy_primitive_batchers[alias_p] = batching.fancy_primitive_batchers[double_p]
      assert jax.vmap(alias_p.bind)(jnp.arange(2)).tolist() == [0, 2]
tags: [vmap, deprecations]
backgroundTag: removed-api

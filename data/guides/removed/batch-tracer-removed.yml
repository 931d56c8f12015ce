id: "87fead93406f"
repo: jax-ml/jax
slug: batch-tracer-removed
writtenBy: model
errorMessage: "module 'jax.interpreters.batching' has no attribute 'BatchTracer'"
errorClass: AttributeError
documentation: >-
  The code names `BatchTracer`, which JAX 0.7.1 deprecated and 0.9.0 removed from the public API. It
  is the class of the tracers that `jax.vmap` passes to your function.
triggerScenarios: >-
  Importing an old Chex, such as 0.1.5, which names the class in a type alias. Or code that tests
  whether it runs under `jax.vmap`.
solutions:
  - cause: The code names the class in an annotation or an `isinstance` check.
    fix: >-
      Use `jax.Array` in annotations. In checks use `jax.core.Tracer`, which is also true under
      `jax.jit` and `jax.grad`.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.interpreters import batching

      # before
      def is_traced(x):
          return isinstance(x, batching.BatchTracer)

      is_traced(jnp.ones(2))

      # after
      def is_traced(x):
          return isinstance(x, jax.core.Tracer)

      assert not is_traced(jnp.ones(2))
      assert jax.vmap(is_traced)(jnp.ones(2)).tolist() == [True, True]
    runOn: ["0.10.2", "0.12.1"]
references:
  - https://github.com/jax-ml/jax/blob/jax-v0.8.3/jax/interpreters/batching.py
tags: [deprecations, vmap]
backgroundTag: removed-api

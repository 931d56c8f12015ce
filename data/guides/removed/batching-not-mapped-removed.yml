id: "8a2c4374698f"
repo: jax-ml/jax
slug: batching-not-mapped-removed
writtenBy: model
errorMessage: "module 'jax.interpreters.batching' has no attribute 'not_mapped'"
wordings:
  - "module 'jax.interpreters.batching' has no attribute 'NotMapped'"
errorClass: AttributeError
documentation: >-
  A batching rule uses `not_mapped` or `NotMapped`, which JAX has removed. `not_mapped` marked an
  argument with no batch axis. It was only another name for `None`, and `NotMapped` for its type.
  `NotMapped` was removed in JAX 0.10.0 and `not_mapped` in 0.10.2.
triggerScenarios: >-
  A library that defines batching rules for its own primitives, so the error may appear only once
  `jax.vmap` is applied.
solutions:
  - cause: A batching rule uses the old name for `None`.
    fix: >-
      Compare the axis with `None`, and return `None` for an unbatched output. Older releases
      understand that too.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.extend.core import Primitive
  from jax.interpreters import batching

  scale_p = Primitive("scale")
  scale_p.def_impl(lambda x, factor: x * factor)

  # before
  def scale_batch(args, axes):
      assert axes[1] is batching.not_mapped
      return scale_p.bind(*args), axes[0]

  batching.primitive_batchers[scale_p] = scale_batch
  jax.vmap(scale_p.bind, (0, None))(jnp.arange(3), 2)

  # after
  def scale_batch(args, axes):
      assert axes[1] is None
      return scale_p.bind(*args), axes[0]

  batching.primitive_batchers[scale_p] = scale_batch
  assert jax.vmap(scale_p.bind, (0, None))(jnp.arange(3), 2).tolist() == [0, 2, 4]
tags: [deprecations, vmap]
backgroundTag: removed-api

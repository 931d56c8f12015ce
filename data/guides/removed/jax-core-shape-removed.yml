id: "76d0cd47a08f"
repo: jax-ml/jax
slug: jax-core-shape-removed
writtenBy: model
errorMessage: "module 'jax.core' has no attribute 'Shape'"
wordings:
  - "module 'jax.core' has no attribute 'DimSize'"
errorClass: AttributeError
documentation: >-
  The code names `jax.core.Shape` or `DimSize`, two aliases for type annotations that JAX 0.4.29
  finished removing. They had no behaviour, and JAX offers no public alias in their place.
triggerScenarios: >-
  A function signature in an older package mentions the alias, so that package fails while it is
  being imported.
commonSituations: >-
  An outdated dependency loaded indirectly, for instance on importing BlackJAX or Dynamax.
solutions:
  - cause: An annotation uses the removed alias.
    fix: >-
      Annotate with `Sequence[int]` from `collections.abc` for a shape, and `int` for one dimension.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  def zeros(shape: jax.core.Shape):
      return jnp.zeros(shape)

  # after
  from collections.abc import Sequence

  def zeros(shape: Sequence[int]):
      return jnp.zeros(shape)

  assert zeros((2, 3)).size == 6
references:
  - https://github.com/blackjax-devs/blackjax/issues/787
  - https://github.com/google-research/multinerf/issues/156
tags: [deprecations]
backgroundTag: removed-api

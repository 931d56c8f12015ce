id: "49fc0be23d7e"
repo: jax-ml/jax
slug: boolean-mask-must-be-concrete
writtenBy: model
errorMessage: "Array boolean indices must be concrete; got {tracer}"
wordings:
  - "Array boolean indices must be concrete."
errorClass: NonConcreteBooleanIndexError
documentation: >-
  `x[mask]` has as many elements as the mask has true entries, so with a traced mask its shape is
  unknown. The message shows the mask's type, such as `bool[4]`. Updates like `x.at[mask].set(v)` fail
  too, although their result has a fixed shape, because the mask is first turned into a list of indices.
triggerScenarios: >-
  Filtering or updating by a condition on traced data under `jax.jit`, `jax.vmap` or `jax.lax.scan`. A
  constant mask built with `jax.numpy` inside the function is traced as well.
commonSituations: >-
  Leaving padding tokens or missing observations out of a loss.
solutions:
  - >-
    If the selection feeds a reduction, keep the full array and pass the mask as `where`: `jnp.mean(x,
    where=mask)`. `jnp.max` and `jnp.min` also need `initial` then.
  - >-
    For an update, write `jnp.where(mask, value, x)` in place of `x.at[mask].set(value)`.
  - >-
    If you need the selected elements themselves, get a fixed number of indices with `jnp.nonzero(mask,
    size=k)` and ignore the padding.
  - >-
    If the mask does not depend on the inputs, build it with NumPy. Indexing by a concrete mask is
    allowed.
exampleFix: |
  import jax
  import jax.numpy as jnp

  losses = jnp.array([2.0, 4.0, 9.0])
  tokens = jnp.array([5, 8, 0])

  # before
  @jax.jit
  def mean_loss(losses, tokens):
      return jnp.mean(losses[tokens != 0])

  mean_loss(losses, tokens)

  # after
  @jax.jit
  def mean_loss(losses, tokens):
      return jnp.mean(losses, where=tokens != 0)

  assert mean_loss(losses, tokens) == 3.0
preventionTips:
  - >-
    Masked-out elements are still computed, and a NaN among them can reach the gradient. Replace them
    with a harmless value before the calculation.
tags: [jit, tracing, indexing]
backgroundTag: concrete-value-required

id: "5be052010ce6"
repo: jax-ml/jax
slug: scatter-mul-gradient-needs-unique-indices
writtenBy: model
errorMessage: "scatter_mul gradients are only implemented if `unique_indices=True`"
errorClass: NotImplementedError
documentation: >-
  JAX's derivative of an indexed multiplication with respect to the factors is right only if each
  position is multiplied once. It cannot tell that from an index array, so it needs your promise.
triggerScenarios: >-
  Differentiating `x.at[indices].multiply(factors)` with an array of indices, or
  `jax.ops.segment_prod`.
solutions:
  - >-
    If no index repeats, pass `unique_indices=True` to `multiply`. JAX does not check, and repeats
    then give wrong results.
  - >-
    If indices repeat and the factors are positive, add their logarithms with `.at[indices].add` or
    `jax.ops.segment_sum` and exponentiate.
  - >-
    For factors of any sign, build a mask of positions against indices and take `jnp.prod` of
    `jnp.where(mask, factors, 1.0)`. The mask has one entry for each pair.
exampleFix: |
  import jax
  import jax.numpy as jnp

  values = jnp.array([2.0, 3.0, 4.0])
  indices = jnp.array([0, 2])

  # before
  jax.grad(lambda f: values.at[indices].multiply(f).sum())(jnp.ones(2))

  # after
  def total(factors):
      return values.at[indices].multiply(factors, unique_indices=True).sum()

  assert jax.grad(total)(jnp.ones(2)).tolist() == [2.0, 4.0]
tags: [autodiff, indexing]
backgroundTag: not-differentiable

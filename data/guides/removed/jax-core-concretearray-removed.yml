id: "d7ade3c129b6"
repo: jax-ml/jax
slug: jax-core-concretearray-removed
writtenBy: model
errorMessage: "module 'jax.core' has no attribute 'ConcreteArray'"
wordings:
  - "cannot import name 'ConcreteArray' from 'jax.core'"
errorClass: AttributeError
documentation: >-
  The code names `jax.core.ConcreteArray`, which disappeared when JAX's tracing machinery was
  rewritten in 0.4.36. It was an abstract value that also carried the array's data, and libraries
  tested for it to learn whether a value was known during tracing.
triggerScenarios: >-
  A library from 2024 or earlier that takes a shortcut for known values, such as Diffrax 0.5, on a
  later JAX.
solutions:
  - cause: The code tests for `ConcreteArray` to find known values.
    fix: >-
      Test `not isinstance(x, jax.core.Tracer)` instead. It is slightly stricter: a value being
      differentiated outside `jax.jit` now counts as unknown.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  def is_known(x):
      return isinstance(x.aval, jax.core.ConcreteArray)

  is_known(jnp.ones(2))

  # after
  def is_known(x):
      return not isinstance(x, jax.core.Tracer)

  assert is_known(jnp.ones(2))
  assert not jax.jit(is_known)(jnp.ones(2))
references:
  - https://github.com/CDCgov/DynODE/issues/397
tags: [deprecations, tracing]
backgroundTag: removed-api

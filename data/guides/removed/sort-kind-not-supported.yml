id: "1f0deb71457a"
repo: jax-ml/jax
slug: sort-kind-not-supported
writtenBy: model
errorMessage: "'kind' argument to sort is not supported. Use stable=True or stable=False to specify sort stability."
wordings:
  - "'kind' argument to argsort is not supported. Use stable=True or stable=False to specify sort stability."
errorClass: TypeError
documentation: >-
  `jnp.sort` or `jnp.argsort` was passed NumPy's `kind`, which picks a sorting algorithm and which
  JAX does not support. XLA picks the algorithm, and the only choice left is whether equal elements
  keep their order.
triggerScenarios: >-
  NumPy code with `kind="stable"` or `kind="mergesort"` is run with `jax.numpy`.
solutions:
  - cause: The call was written for NumPy.
    fix: >-
      Replace `kind` with `stable=True`, or just drop it, since JAX sorts are stable by default. For
      `kind="quicksort"`, pass `stable=False` if the order of ties does not matter.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.array([2, 1, 2])

  # before
  jnp.sort(x, kind="stable")

  # after
  assert jnp.sort(x, stable=True).tolist() == [1, 2, 2]
references:
  - https://github.com/jax-ml/jax/pull/19220
tags: [numpy, deprecations]
backgroundTag: invalid-option

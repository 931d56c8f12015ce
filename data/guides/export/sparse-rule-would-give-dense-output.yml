id: "704a97db697c"
repo: jax-ml/jax
slug: sparse-rule-would-give-dense-output
writtenBy: model
errorMessage: "sparse rule for {primitive} is not implemented because it would result in dense output. If this is your intent, use sparse.todense() to convert your arguments to dense matrices."
errorClass: NotImplementedError
documentation: >-
  The named operation does not map zero to zero, so every entry that the sparse array leaves out
  would need a value. JAX will not allocate the full array without being asked.
triggerScenarios: >-
  `jnp.exp`, `jnp.log` or `jnp.cos` is applied to a sparse array under `sparse.sparsify`. A `BCOO`
  array is compared, as in `m == 0`.
solutions:
  - >-
    If only the stored entries matter, apply the function to `.data` and build a new `BCOO` with the
    same indices. The missing entries stay zero; call `sum_duplicates()` first if an index can occur
    twice.
  - >-
    Use a form that preserves zero, such as `jnp.expm1` or `jnp.log1p`, and account for the constant
    separately.
  - >-
    If you do want a value at every position, call `.todense()` first and pay for the memory.
exampleFix: |
  import jax.numpy as jnp
  from jax.experimental import sparse

  edges = sparse.BCOO.fromdense(jnp.array([[0.0, 1.0], [2.0, 0.0]]))

  # before
  sparse.sparsify(jnp.exp)(edges)

  # after
  weights = sparse.BCOO((jnp.exp(edges.data), edges.indices), shape=edges.shape)
  assert jnp.allclose(weights.todense(), jnp.array([[0.0, jnp.e], [jnp.e ** 2, 0.0]]))
references:
  - https://github.com/jax-ml/jax/pull/14091
tags: [sparse]
backgroundTag: sparse-format

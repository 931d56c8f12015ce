id: "59ab54810012"
repo: jax-ml/jax
slug: sparse-rule-not-implemented
writtenBy: model
errorMessage: "sparse rule for {primitive} is not implemented."
errorClass: NotImplementedError
documentation: >-
  `sparse.sparsify`, which also backs the operators and methods of `BCOO`, runs a function by
  replacing each primitive with a sparse counterpart. Only a limited set has one, and the named
  primitive received a sparse operand without being in it. `reduce_max`, for instance, is what
  `jnp.max` turns into.
triggerScenarios: >-
  A sparsified function uses a cumulative sum, a maximum, a sort or a factorization on the sparse
  argument.
solutions:
  - >-
    Convert with `.todense()` just before the unsupported step, after sums or products have made the
    array small. The dense array has to fit in memory.
  - >-
    Work on the `.data` and `.indices` of the matrix directly, for example with
    `jax.ops.segment_max`. You must account for the zeros that are not stored and for duplicate
    indices.
  - >-
    To solve a linear system, give `jax.scipy.sparse.linalg.cg` or `jax.scipy.sparse.linalg.gmres`
    the function `lambda v: matrix @ v`, which needs only the sparse product.
exampleFix: |
  import jax.numpy as jnp
  from jax.experimental import sparse

  counts = sparse.BCOO.fromdense(jnp.array([[0.0, 2.0, 0.0], [1.0, 3.0, 0.0]]))

  # before
  sparse.sparsify(lambda m: jnp.max(m.sum(axis=0)))(counts)

  # after
  assert jnp.max(counts.sum(axis=0).todense()) == 5.0
tags: [sparse]
backgroundTag: missing-transformation-rule

id: "9214aa2593a1"
repo: jax-ml/jax
slug: sparse-fromdense-needs-concrete-nse
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\n\nThe error arose for the nse argument of bcoo_fromdense. In order for\nBCOO.fromdense() to be used in traced/compiled code, you must pass a concrete\nvalue to the nse (number of stored elements) argument.\n{origin}"
wordings:
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\n\nThe error arose for the nse argument of bcsr_fromdense. In order for\nBCSR.fromdense() to be used in traced/compiled code, you must pass a concrete\nvalue to the nse (number of stored elements) argument.\n{origin}"
  - "The error arose for the nse argument of bcoo_fromdense. In order for\nBCOO.fromdense() to be used in traced/compiled code, you must pass a concrete\nvalue to the nse (number of stored elements) argument."
errorClass: ConcretizationTypeError
documentation: >-
  `nse` is the length of a sparse array's data and index buffers, so it is part of a shape. By
  default `fromdense` finds it by counting the nonzero entries, which is impossible while the matrix
  is being traced.
triggerScenarios: >-
  `BCOO.fromdense` is called without `nse` under `jax.jit` or `jax.vmap`, or with an `nse` computed
  from traced values.
solutions:
  - >-
    Pass `nse` as a Python integer that is an upper bound on the number of nonzeros. Spare slots are
    padded, but if the bound is too low the surplus entries are dropped without warning.
  - >-
    Convert outside the jitted function and pass the `BCOO` in as an argument. Each different `nse`
    is compiled separately.
  - >-
    If you know where the nonzeros are, construct `sparse.BCOO((data, indices), shape=shape)` and
    skip the dense matrix altogether.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import sparse

  diagonal = jnp.array([1.0, 2.0, 3.0])

  # before
  @jax.jit
  def apply(diagonal, v):
      return sparse.BCOO.fromdense(jnp.diag(diagonal)) @ v

  apply(diagonal, jnp.ones(3))

  # after
  @jax.jit
  def apply(diagonal, v):
      return sparse.BCOO.fromdense(jnp.diag(diagonal), nse=diagonal.size) @ v

  assert apply(diagonal, jnp.ones(3)).tolist() == [1.0, 2.0, 3.0]
references:
  - https://github.com/jax-ml/jax/pull/8305
tags: [sparse, jit]
backgroundTag: concrete-value-required

id: "2bd3bf9ba2e1"
repo: jax-ml/jax
slug: solve-sym-pos-removed
writtenBy: model
errorMessage: "solve() got an unexpected keyword argument 'sym_pos'"
errorClass: TypeError
documentation: >-
  `solve` was passed `sym_pos`, a flag that SciPy and `jax.scipy.linalg.solve` have both replaced
  with `assume_a`. It said that the matrix is symmetric and positive definite.
triggerScenarios: >-
  Kernel regression or Gaussian process code from before 2023 runs on a current JAX or SciPy.
solutions:
  - cause: The call uses the removed flag.
    fix: >-
      Write `assume_a="pos"` for `sym_pos=True`, and simply drop `sym_pos=False`. To solve with the
      same matrix many times, factor it once with `jax.scipy.linalg.cho_factor` and call
      `jax.scipy.linalg.cho_solve`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.scipy.linalg import solve

  kernel, y = jnp.diag(jnp.array([4.0, 16.0])), jnp.array([4.0, 8.0])

  # before
  solve(kernel, y, sym_pos=True)

  # after
  assert jnp.allclose(solve(kernel, y, assume_a="pos"), jnp.array([1.0, 0.5]))
references:
  - https://github.com/GGchen1997/BDI/issues/2
tags: [scipy, linalg, deprecations]
backgroundTag: removed-api

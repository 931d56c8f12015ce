id: "87616ce64c01"
repo: jax-ml/jax
slug: roots-needs-strip-zeros-false
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe error occurred in the jnp.roots() function. To use this within a JIT-compiled context, pass strip_zeros=False, but be aware that leading zeros will result in some returned roots being set to NaN.{origin}"
errorClass: ConcretizationTypeError
documentation: >-
  By default `jnp.roots` discards leading zero coefficients, so the number of roots depends on the
  coefficients' values. A traced function needs that number in advance.
triggerScenarios: >-
  `jnp.roots` is called with its default options under `jax.jit` or `jax.vmap`.
solutions:
  - fix: >-
      Pass `strip_zeros=False`. You always get `len(p) - 1` roots, with one NaN among them for each
      leading zero. If the true degree varies and you need exactly that many roots, call `jnp.roots`
      outside the transformation.
exampleFix: |
  import jax
  import jax.numpy as jnp

  p = jnp.array([1.0, -3.0, 2.0])

  # before
  jax.jit(jnp.roots)(p)

  # after
  roots = jax.jit(lambda p: jnp.roots(p, strip_zeros=False))(p)
  assert jnp.allclose(jnp.sort(roots.real), jnp.array([1.0, 2.0]))
tags: [jit, numpy]
backgroundTag: concrete-value-required

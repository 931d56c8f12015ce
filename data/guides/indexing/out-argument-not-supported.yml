id: "4e92d63e8851"
repo: jax-ml/jax
slug: out-argument-not-supported
writtenBy: model
errorMessage: "The 'out' argument to jnp.{name} is not supported."
wordings:
  - "The 'out' argument to jnp.{name} is not supported"
  - "The 'out' argument to jnp.argmax is not supported."
  - "The 'out' argument to jnp.argmin is not supported."
  - "The 'out' argument to jnp.choose is not supported."
  - "The 'out' argument to jnp.compress is not supported."
  - "The 'out' argument to jnp.einsum is not supported."
  - "The 'out' argument to jnp.logaddexp.reduce is not supported."
  - "The 'out' argument to jnp.logaddexp2.reduce is not supported."
  - "The 'out' argument to jnp.mean is not supported."
  - "The 'out' argument to jnp.minmax is not supported."
  - "The 'out' argument to jnp.modf is not supported."
  - "The 'out' argument to jnp.nanargmax is not supported."
  - "The 'out' argument to jnp.nanargmin is not supported."
  - "The 'out' argument to jnp.nanmean is not supported."
  - "The 'out' argument to jnp.nanstd is not supported."
  - "The 'out' argument to jnp.nanvar is not supported."
  - "The 'out' argument to jnp.outer is not supported."
  - "The 'out' argument to jnp.ptp is not supported."
  - "The 'out' argument to jnp.round is not supported."
  - "The 'out' argument to jnp.stack is not supported."
  - "The 'out' argument to jnp.std is not supported."
  - "The 'out' argument to jnp.take is not supported."
  - "The 'out' argument to jnp.trace is not supported."
  - "The 'out' argument to jnp.var is not supported."
  - "The 'out' argument to jnp.clip is not supported."
  - "The 'out' argument to jnp.fix is not supported."
errorClass: NotImplementedError
documentation: >-
  NumPy's `out` writes a result into an existing array, and JAX arrays cannot be written to. The
  parameter exists only so that the signatures match, and must stay `None`.
triggerScenarios: >-
  NumPy code with `out=` was ported as it stood. Or an option such as `keepdims` was passed by
  position and landed in the place of `out`.
solutions:
  - >-
    Drop `out` and use the returned array. Under `jax.jit` the compiler reuses memory by itself.
  - >-
    To fill part of a larger array, write `buffer = buffer.at[i].set(result)`.
  - >-
    If you never wrote `out`, pass the options after `axis` by keyword.
exampleFix: |
  import jax.numpy as jnp

  x, totals = jnp.ones((2, 3)), jnp.zeros(3)

  # before
  jnp.sum(x, axis=0, out=totals)

  # after
  totals = jnp.sum(x, axis=0)
  assert totals.tolist() == [2.0, 2.0, 2.0]
references:
  - https://github.com/jax-ml/jax/pull/4929
tags: [numpy]
backgroundTag: immutable-array

id: "42b6f1b49fc0"
repo: jax-ml/jax
slug: arrays-are-immutable
writtenBy: model
errorMessage: "JAX arrays are immutable and do not support in-place item assignment. Instead of x[idx] = y, use x = x.at[idx].set(y) or another .at[] method: https://docs.jax.dev/en/latest/_autosummary/jax.numpy.ndarray.at.html"
wordings:
  - "JAX arrays are immutable and do not support in-place item assignment. Instead of x[idx] = y, use x = x.at[idx].set(y) or another .at[] method: {url}"
  - "'{type}' object does not support item assignment. JAX arrays are immutable. Instead of ``x[idx] = y``, use ``x = x.at[idx].set(y)`` or another .at[] method: {url}"
  - "'{type}' object does not support item assignment. JAX arrays are immutable; perhaps you want jax.ops.index_update or jax.ops.index_add instead?"
errorClass: TypeError
common: 2
documentation: >-
  A JAX array never changes after it is made, which is what lets JAX trace and differentiate code
  that uses it. An update is written as an expression that returns a new array. Inside `jax.jit` the
  compiler can usually reuse the old memory; outside it, each update copies the array.
triggerScenarios: >-
  `x[i] = value`, `x[i] += value` or `x[mask] = 0` in code ported from NumPy. A JAX array handed to
  a library that writes into its input. A NumPy array that became a JAX array through arithmetic
  with one.
commonSituations: >-
  Filling a preallocated array in a loop. Passing model output to NumPy-based post-processing or to
  `np.random.shuffle`.
solutions:
  - >-
    Write `x = x.at[idx].set(value)`, or `.add(value)` for `+=`. Keep the `x =`: the call alone
    leaves `x` as it was.
  - >-
    For `x[mask] = value` with a scalar value, write `x = jnp.where(mask, value, x)`, which also
    works under `jax.jit`.
  - >-
    If the assignment is in code you do not own, pass it `np.array(x)`, a writable copy
    (`np.asarray` may give a read-only view). That works only outside `jax.jit` and `jax.grad`.
  - >-
    Instead of filling an array one element at a time, build it with `jax.vmap`, `jax.lax.scan` or
    `jnp.stack`.
exampleFix: |
  import jax.numpy as jnp

  temperature = jnp.zeros(4)

  # before
  temperature[0] = 100.0

  # after
  temperature = temperature.at[0].set(100.0)
  assert temperature.tolist() == [100.0, 0.0, 0.0, 0.0]
references:
  - https://github.com/vincentarelbundock/marginaleffects/issues/1587
tags: [indexing, numpy]
backgroundTag: immutable-array

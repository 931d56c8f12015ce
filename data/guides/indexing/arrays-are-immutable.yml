id: "42b6f1b49fc0"
repo: jax-ml/jax
slug: arrays-are-immutable
writtenBy: model
errorMessage: "JAX arrays are immutable and do not support in-place item assignment. Instead of x[idx] = y, use x = x.at[idx].set(y) or another .at[] method: https://docs.jax.dev/en/latest/_autosummary/jax.numpy.ndarray.at.html"
wordings:
  - "JAX arrays are immutable and do not support in-place item assignment. Instead of x[idx] = y, use x = x.at[idx].set(y) or another .at[] method: {url}"
  - "'{type}' object does not support item assignment. JAX arrays are immutable. Instead of ``x[idx] = y``, use ``x = x.at[idx].set(y)`` or another .at[] method: {url}"
  - "'{type}' object does not support item assignment. JAX arrays are immutable; perhaps you want jax.ops.index_update or jax.ops.index_add instead?"
  - "'_IndexUpdateHelper' object does not support item assignment"
  - "JAX 'Tracer' objects do not support item assignment"
  - "jax.numpy.{name} is not implemented because JAX arrays cannot be modified in-place."
errorClass: TypeError
common: 2
symptoms:
  - in-place update
  - assign to an element
  - set a value
  - modify an array
  - writing to an index as in NumPy fails
  - cannot overwrite a row or slice of an array
  - filling an array in a for loop fails
  - np.random.shuffle on a JAX array fails
documentation: >-
  Code tried to change a JAX array in place, but JAX arrays are immutable. That is what lets JAX
  trace and differentiate code that uses them. An update is written as an expression that returns a
  new array. Inside `jax.jit` the compiler can usually reuse the old memory; outside it, each update
  copies the array.
triggerScenarios: >-
  `x[i] = value`, `x[i] += value` or `x[mask] = 0` in code ported from NumPy. A JAX array handed to
  a library that writes into its input. A NumPy array that became a JAX array through arithmetic
  with one.
commonSituations: >-
  Filling a preallocated array in a loop. Passing model output to NumPy-based post-processing or to
  `np.random.shuffle`.
solutions:
  - cause: An element or slice is assigned to, as in NumPy.
    fix: >-
      Write `x = x.at[idx].set(value)`, or `.add(value)` for `+=`. Keep the `x =`: the call alone
      leaves `x` as it was. A function that changed its argument in place must now return it. An
      index past the end is ignored, where NumPy raises an error.
    sign: The failing line assigns to an index.
    when:
      source: ['] =', ']=', '] +=', '] -=', '] *=', '] /=']
      unless:
        - {source: ['*mask] =', '< 0] =', '> 0] =', '== 0] =']}
        - {function: shuffle}
        - {frames: [sklearn, matplotlib, pandas]}
        - {text: _IndexUpdateHelper}
    example: |
      import jax.numpy as jnp

      temperature = jnp.zeros(4)

      # before
      temperature[0] = 100.0

      # after
      temperature = temperature.at[0].set(100.0)
      assert temperature.tolist() == [100.0, 0.0, 0.0, 0.0]
  - cause: Elements are assigned through a boolean mask.
    fix: >-
      Write `x = jnp.where(mask, value, x)`, which also works under `jax.jit`. The value is a
      scalar, or an array of the full shape of `x`. A mask that picks rows needs `mask[:, None]`, or
      it is applied to the columns.
    sign: The index is a condition, as in `x[x < 0] = 0`.
    when: {source: ["*mask] =", "< 0] =", "> 0] =", "== 0] ="], unless: {frames: [numpy/random, scipy, sklearn, matplotlib, pandas]}}
    example: |
      import jax.numpy as jnp

      x = jnp.array([-1.0, 2.0, -3.0])

      # before
      x[x < 0] = 0.0

      # after
      x = jnp.where(x < 0, 0.0, x)
      assert x.tolist() == [0.0, 2.0, 0.0]
  - cause: A shuffle from NumPy or Python tries to reorder the array in place.
    fix: >-
      Use `x = jax.random.permutation(key, x)`. To keep inputs and labels paired, draw `order =
      jax.random.permutation(key, len(x))` and index both with it.
    sign: The traceback goes through `shuffle`.
    when: [{source: [random.shuffle, rng.shuffle]}, {function: shuffle}]
    only: {paste: [shuffle, permutation]}
    example: |
      import jax
      import jax.numpy as jnp

      import random

      x = jnp.arange(5)

      # before
      random.shuffle(x)

      # after
      x = jax.random.permutation(jax.random.key(0), x)
      assert sorted(x.tolist()) == [0, 1, 2, 3, 4] != x.tolist()
  - cause: A library written for NumPy writes into the array that you gave it.
    fix: >-
      Pass `np.array(x)`, a writable copy; `np.asarray` may give a read-only view. This works only
      outside `jax.jit` and `jax.grad`.
    sign: The assignment is in code that you do not own.
    when: {frames: [sklearn, matplotlib, pandas], unless: {function: shuffle}}
    only: {whose: library}
    needs: scikit-learn, Matplotlib or pandas
  - cause: >-
      `.at[...]` is assigned to with `=`.
    fix: >-
      `.at[idx]` only selects. Call a method on it and keep the result: `x = x.at[idx].set(value)`.
    sign: The message names `_IndexUpdateHelper`.
    when: {text: _IndexUpdateHelper}
    only: {text: _IndexUpdateHelper}
    example: |
      import jax.numpy as jnp

      x = jnp.zeros(3)

      # before
      x.at[0] = 1.0

      # after
      x = x.at[0].set(1.0)
      assert x.tolist() == [1.0, 0.0, 0.0]
references:
  - https://github.com/vincentarelbundock/marginaleffects/issues/1587
tags: [indexing, numpy]
backgroundTag: immutable-array

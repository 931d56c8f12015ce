id: "5c7ca0666d8a"
repo: jax-ml/jax
slug: indexer-must-be-integer-or-boolean
writtenBy: model
errorMessage: "Indexer must have integer or boolean type, got indexer with type {dtype}"
wordings:
  - "Indexer must have integer or boolean type, got indexer with type {dtype} at position {position}, indexer value {value}"
errorClass: TypeError
symptoms:
  - indexing an array with floats fails
  - cannot use the result of floor or a division as an index
  - labels stored as floats cannot pick elements
  - selecting with a mask of 0.0 and 1.0 fails
documentation: >-
  The index has a floating-point or other non-integer dtype. JAX goes by the dtype alone, so `2.0`
  is refused although it is a whole number.
triggerScenarios: >-
  An index computed with `/`, `jnp.floor` or `jnp.round` from floats. Labels or token ids loaded as
  floats. An index array begun with `jnp.zeros`, or an empty `jnp.array([])`, both float by default.
  Integers stored in one array with floats.
solutions:
  - cause: >-
      The positions are held as floats: labels loaded that way, or a result of `/`, `jnp.floor` or
      `jnp.zeros`.
    fix: >-
      Keep them integer where they are made: `//`, `dtype=int`, or `argmin` and `argmax` in place of
      `min` and `max`. Cast with `.astype(int)` only if the values are whole positions already. A
      mask of zeros and ones needs `bool`, and one-hot labels need `argmax`.
    sign: The index has a floating-point dtype.
    when:
      value: dtype
      holds: [float*, bfloat16]
      unless: {source: ['[mask]', '*_mask]', '[mask,', ', mask]']}
    example: |
      import jax.numpy as jnp

      table = jnp.array([10, 20, 30, 40])
      times = jnp.array([0.2, 1.7])

      # before
      values = table[jnp.floor(times / 0.5)]

      # after
      values = table[jnp.floor(times / 0.5).astype(int)]
      assert values.tolist() == [10, 40]
  - cause: The index is a mask of float zeros and ones.
    fix: >-
      Cast it with `mask.astype(bool)`. Under `jax.jit`, use `jnp.where(mask > 0, x, 0)`, since the
      size of a selection is not known there.
    sign: The index is named as a mask.
    when: {source: ['[mask]', '*_mask]', '[mask,', ', mask]']}
    example: |
      import jax.numpy as jnp

      x, mask = jnp.array([10, 20, 30]), jnp.array([1.0, 0.0, 1.0])

      # before
      kept = x[mask]

      # after
      kept = x[mask.astype(bool)]
      assert kept.tolist() == [10, 30]
tags: [indexing, dtypes]
backgroundTag: invalid-index

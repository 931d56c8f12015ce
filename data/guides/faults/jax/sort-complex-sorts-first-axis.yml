id: sort-complex-sorts-first-axis
repo: jax-ml/jax
slug: sort-complex-sorts-first-axis
writtenBy: model
title: jnp.sort_complex sorts along the first axis instead of the last
package: jax
since: 0.2.4
fixedIn: 0.4.34
documentation: >-
  For an array of two or more dimensions, `jnp.sort_complex` sorted along axis 0, where NumPy sorts along the last
  axis.
workaround: >-
  Use `jnp.sort(x, axis=-1)`, which orders complex numbers in the same way.
reproduction: |
  import jax.numpy as jnp

  rows = jnp.sort_complex(jnp.array([[8j, 1j], [7j, 2j]])).imag.tolist()
  assert rows == [[1, 8], [2, 7]], f"the imaginary parts are {rows}"
references:
  - https://github.com/jax-ml/jax/pull/23708
tags: [numpy]
backgroundTag: known-bug

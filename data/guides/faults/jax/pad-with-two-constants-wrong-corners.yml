id: pad-with-two-constants-wrong-corners
repo: jax-ml/jax
slug: pad-with-two-constants-wrong-corners
writtenBy: model
title: jnp.pad fills the corners wrongly for constant_values=(before, after)
package: jax
since: 0.4.36
fixedIn: 0.5.3
documentation: >-
  Given one pair of constants for an array of two or more dimensions, `jnp.pad` added all the leading padding and
  then all the trailing padding. NumPy pads axis by axis, so some corners had the other constant.
workaround: >-
  Give one pair for each axis: `constant_values=((before, after),) * x.ndim`.
reproduction: |
  import jax.numpy as jnp
  import numpy as np

  cell = np.zeros((1, 1), "int32")
  ours, theirs = jnp.pad(cell, 1, constant_values=(5, 8)), np.pad(cell, 1, constant_values=(5, 8))
  assert ours.tolist() == theirs.tolist(), f"{ours.tolist()}, not {theirs.tolist()}"
references:
  - https://github.com/jax-ml/jax/issues/26888
tags: [numpy]
backgroundTag: known-bug

id: array-view-without-dtype-reinterprets-as-float
repo: jax-ml/jax
slug: array-view-without-dtype-reinterprets-as-float
writtenBy: model
title: Array.view() without a dtype reinterprets the bits as floats
package: jax
since: 0.4.5
fixedIn: 0.7.2
documentation: >-
  `x.view()` and `x.view(dtype=None)` read the array's bits as the default float type, where NumPy keeps the dtype.
workaround: >-
  Name the dtype, as in `x.view(x.dtype)`, or drop the call.
reproduction: |
  import jax.numpy as jnp

  viewed = jnp.array([7, 8]).view()
  assert viewed.tolist() == [7, 8], f"{viewed}, not [7 8]"
references:
  - https://github.com/jax-ml/jax/commit/ca7b9db551717d733fa72bd23c9a628504e8db85
tags: [numpy, dtypes]
backgroundTag: known-bug

id: dctn-with-sizes-transforms-every-axis
repo: jax-ml/jax
slug: dctn-with-sizes-transforms-every-axis
writtenBy: model
title: jax.scipy.fft.dctn transforms the wrong axes when s is given without axes
package: jax
since: 0.2.20
fixedIn: 0.10.0
documentation: >-
  With `s` and no `axes`, `dctn` and `idctn` worked on all axes, where SciPy takes the last `len(s)` of them.
workaround: Pass `axes` yourself, as `range(-len(s), 0)`.
reproduction: |
  import jax.scipy.fft
  import numpy as np
  import scipy.fft

  x = np.arange(6, dtype="float32").reshape(2, 3)
  ours, theirs = jax.scipy.fft.dctn(x, s=[3]), scipy.fft.dctn(x, s=[3])
  assert ours.shape == theirs.shape and np.allclose(ours, theirs, atol=1e-4), f"{ours}, not {theirs}"
references:
  - https://github.com/jax-ml/jax/issues/29426
tags: [scipy]
backgroundTag: known-bug

id: idct-rounds-float64-to-float32
repo: jax-ml/jax
slug: idct-rounds-float64-to-float32
writtenBy: model
title: jax.scipy.fft.idct and idctn compute in float32 when given float64
package: jax
since: 0.4.9
fixedIn: 0.4.34
documentation: >-
  `idct` cast its input to `float32`, so with 64-bit mode on, an inverse transform kept only about seven digits.
workaround: >-
  Use `scipy.fft.idct` outside `jit`, or call it through `jax.pure_callback`.
reproduction: |
  import jax
  import numpy as np
  from jax.scipy import fft

  jax.config.update("jax_enable_x64", True)
  signal = np.array([0.1, 0.7, -1.3, 2.9])
  error = np.abs(np.asarray(fft.idct(fft.dct(signal))) - signal).max()
  assert error < 1e-12, f"the round trip is off by {error:.1e}"
references:
  - https://github.com/jax-ml/jax/issues/23895
tags: [scipy, dtypes]
backgroundTag: known-bug

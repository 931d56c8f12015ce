id: dct-wrong-for-complex-input
repo: jax-ml/jax
slug: dct-wrong-for-complex-input
writtenBy: model
title: jax.scipy.fft.dct returns wrong, real values for complex input
package: jax
since: 0.2.20
fixedIn: 0.10.0
documentation: >-
  `jax.scipy.fft.dct` and `dctn` accepted complex input but used a method that holds only for real input, so the
  result was real and wrong.
workaround: >-
  Transform the parts separately: `dct(x.real) + 1j * dct(x.imag)`.
reproduction: |
  import numpy as np
  import scipy.fft
  from jax.scipy.fft import dct

  x = np.array([1 + 2j, 3 - 1j, 4j], dtype="complex64")
  ours, theirs = dct(x), scipy.fft.dct(x)
  assert np.allclose(ours, theirs, atol=1e-4), f"{ours}, not {theirs}"
references:
  - https://github.com/jax-ml/jax/commit/160ab443b4c6afaed764abe487c6e8431ab16785
tags: [scipy]
backgroundTag: known-bug

id: dctn-rejects-integer-size
repo: jax-ml/jax
slug: dctn-rejects-integer-size
writtenBy: model
errorMessage: "'int' object is not subscriptable"
errorClass: TypeError
shared: true
package: jax
since: 0.2.20
fixedIn: 0.8.0
when: {frames: jax/_src/scipy/fft.py, function: [dctn, idctn]}
documentation: >-
  `jax.scipy.fft.dctn` and `idctn` failed on a single integer for `s`, although their documentation allows one.
workaround: >-
  Put the size in a list, as in `s=[4]`.
reproduction: |
  import numpy as np
  import scipy.fft
  from jax.scipy.fft import dctn

  x = np.arange(6, dtype="float32")
  assert np.allclose(dctn(x, s=4), scipy.fft.dctn(x, s=4), atol=1e-4)
references:
  - https://github.com/jax-ml/jax/issues/31836
tags: [scipy]
backgroundTag: known-bug

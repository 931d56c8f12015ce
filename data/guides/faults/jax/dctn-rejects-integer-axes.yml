id: dctn-rejects-integer-axes
repo: jax-ml/jax
slug: dctn-rejects-integer-axes
writtenBy: model
errorMessage: "object of type 'int' has no len()"
errorClass: TypeError
shared: true
package: jax
since: 0.2.20
fixedIn: 0.8.0
when: {frames: jax/_src/scipy/fft.py, function: [dctn, idctn]}
documentation: >-
  `jax.scipy.fft.dctn` and `idctn` failed on a single integer for `axes`, although their documentation allows one.
workaround: >-
  Put the axis in a list, as in `axes=[0]`.
reproduction: |
  import numpy as np
  import scipy.fft
  from jax.scipy.fft import dctn

  x = np.arange(6, dtype="float32").reshape(2, 3)
  assert np.allclose(dctn(x, axes=0), scipy.fft.dctn(x, axes=0), atol=1e-4)
references:
  - https://github.com/jax-ml/jax/issues/31836
tags: [scipy]
backgroundTag: known-bug

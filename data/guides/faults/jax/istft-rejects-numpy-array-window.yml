id: istft-rejects-numpy-array-window
repo: jax-ml/jax
slug: istft-rejects-numpy-array-window
writtenBy: model
errorMessage: "The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()"
errorClass: ValueError
shared: true
package: jax
since: 0.4.27
fixedIn: 0.6.1
when: {frames: jax/_src/scipy/signal.py, function: istft}
documentation: >-
  `jax.scipy.signal.istft` compared its `window` with the string `'hann'`, which fails when the window is a NumPy
  array.
workaround: >-
  Give the window by its name, such as `window='hamming'`, or as a JAX array.
reproduction: |
  import numpy as np
  from jax.scipy import signal

  x, window = np.sin(np.arange(32, dtype="float32")), np.hamming(8)
  spectrum = signal.stft(x, window=window, nperseg=8)[2]
  restored = signal.istft(spectrum, window=window, nperseg=8)[1]
  assert np.allclose(restored, x, atol=1e-4)
references:
  - https://github.com/jax-ml/jax/commit/f7f57d1dbd5db9eb64ed698533996df8acf44b1d
tags: [scipy]
backgroundTag: known-bug

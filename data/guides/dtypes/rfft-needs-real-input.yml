id: "1ddf9dcf6321"
repo: jax-ml/jax
slug: rfft-needs-real-input
writtenBy: model
errorMessage: "only real valued inputs supported for rfft"
errorClass: ValueError
documentation: >-
  The real FFT stores half of the spectrum, because for a real signal the other half mirrors it.
  Your input has a complex dtype, which is refused even if every imaginary part is zero.
triggerScenarios: >-
  The input came from `jnp.fft.ifft`, which always returns complex numbers, or was multiplied by a
  complex factor. `rfft` was written for `irfft`.
solutions:
  - >-
    If the imaginary part is only rounding noise, pass `x.real`.
  - >-
    If the signal is truly complex, use `jnp.fft.fft`, which returns all `n` frequencies and not `n
    // 2 + 1`.
exampleFix: |
  import jax.numpy as jnp

  signal = jnp.fft.ifft(jnp.array([4.0, 0.0, 0.0, 0.0]))

  # before
  jnp.fft.rfft(signal)

  # after
  assert jnp.allclose(jnp.fft.rfft(signal.real), jnp.array([4.0, 0.0, 0.0]))
tags: [numpy, dtypes]
backgroundTag: unsupported-dtype

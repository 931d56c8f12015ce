id: "138ca3de166e"
repo: jax-ml/jax
slug: casting-complex-discards-imaginary-part
writtenBy: model
errorMessage: "Casting complex values to real discards the imaginary part"
errorClass: ComplexWarning
severity: warning
documentation: >-
  A complex array was converted to a real dtype, and only its real part was kept. That is harmless
  when the imaginary part is rounding noise, and a wrong result otherwise.
triggerScenarios: >-
  Giving a real `dtype` to the output of an inverse FFT or `jnp.linalg.eig`, which is complex even
  for real input. Writing complex values into an array made by `jnp.zeros`. A layer that casts its
  input to `float32`.
solutions:
  - >-
    Say which real quantity you want: `z.real`, or `jnp.abs(z)` for the magnitude.
  - >-
    If the imaginary part matters, make the destination complex, as in `jnp.zeros(n,
    dtype=z.dtype)`.
  - >-
    Use a routine with real output where one applies: `jnp.fft.irfft` after `jnp.fft.rfft`, or
    `jnp.linalg.eigvalsh` for a symmetric matrix.
exampleFix: |
  import jax.numpy as jnp

  signal = jnp.array([1.0, 2.0, 3.0, 4.0])
  spectrum = jnp.fft.fft(signal)

  # before
  restored = jnp.array(jnp.fft.ifft(spectrum), dtype=jnp.float32)

  # after
  restored = jnp.fft.ifft(spectrum).real
  assert jnp.allclose(restored, signal)
tags: [dtypes]
backgroundTag: dtype-mismatch

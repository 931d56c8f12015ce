id: "df84faf4f9db"
repo: jax-ml/jax
slug: rfft-needs-float32-or-float64
writtenBy: model
errorMessage: "RFFT input must be float32 or float64, got {dtype}"
errorClass: ValueError
documentation: >-
  The real FFT produces `complex64` from `float32` and `complex128` from `float64`. It has no
  half-precision form, and JAX does not widen such input for you.
triggerScenarios: >-
  `jnp.fft.rfft`, `jnp.fft.rfft2` or `jnp.fft.rfftn` on `bfloat16` or `float16` activations, as in a
  spectrogram or FFT convolution inside a mixed-precision model.
solutions:
  - >-
    Cast the input with `.astype(jnp.float32)`, and return to half precision only once the values
    are real again.
  - >-
    If the transform is inside a library's layer, set that layer's computation dtype to `float32`.
exampleFix: |
  import jax.numpy as jnp

  audio = jnp.ones(4, dtype=jnp.bfloat16)

  # before
  magnitude = jnp.abs(jnp.fft.rfft(audio))

  # after
  magnitude = jnp.abs(jnp.fft.rfft(audio.astype(jnp.float32))).astype(audio.dtype)
  assert magnitude.tolist() == [4.0, 0.0, 0.0]
tags: [dtypes, numpy]
backgroundTag: unsupported-dtype

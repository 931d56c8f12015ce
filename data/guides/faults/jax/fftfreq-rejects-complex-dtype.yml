id: fftfreq-rejects-complex-dtype
repo: jax-ml/jax
slug: fftfreq-rejects-complex-dtype
writtenBy: model
errorMessage: "rem does not accept dtype {dtype} at position 0. Accepted dtypes at position 0 are subtypes of integer, floating."
errorClass: TypeError
shared: true
package: jax
since: 0.6.1
fixedIn: 0.7.0
when: {frames: jax/_src/numpy/fft.py, function: fftfreq}
documentation: >-
  `jnp.fft.fftfreq` took a remainder in the `dtype` that it was asked for, which fails for a complex one.
workaround: >-
  Convert afterwards: `jnp.fft.fftfreq(n, d).astype(jnp.complex64)`.
reproduction: |
  import jax.numpy as jnp

  frequencies = jnp.fft.fftfreq(4, dtype=jnp.complex64)
  assert frequencies.tolist() == [0, 0.25, -0.5, -0.25]
references:
  - https://github.com/jax-ml/jax/commit/f26c2caba639a6e3f6f542e225dd954b30132032
tags: [numpy, dtypes]
backgroundTag: known-bug

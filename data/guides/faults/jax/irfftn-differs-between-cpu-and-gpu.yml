id: irfftn-differs-between-cpu-and-gpu
repo: jax-ml/jax
slug: irfftn-differs-between-cpu-and-gpu
writtenBy: model
title: jnp.fft.irfftn and irfft2 give other values on a GPU than on the CPU for non-symmetric input
package: jax
since: 0.3.7
fixedIn: 0.10.0
documentation: >-
  On a GPU, an inverse real FFT over several axes assumed Hermitian symmetry along all of them, where NumPy and the
  CPU assume it only along the last. The results differed for a spectrum without that symmetry.
workaround: >-
  Transform in two steps. For two axes that is `jnp.fft.irfft(jnp.fft.ifft(x, axis=-2), axis=-1)`.
references:
  - https://github.com/jax-ml/jax/issues/29325
tags: [numpy, gpu]
backgroundTag: known-bug

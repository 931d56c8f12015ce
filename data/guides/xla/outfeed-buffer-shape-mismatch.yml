id: outfeed-buffer-shape-mismatch
repo: jax-ml/jax
slug: outfeed-buffer-shape-mismatch
writtenBy: model
errorMessage: "Mismatch between outfeed output buffer shape {expected} and outfeed source buffer shape {actual}"
errorClass: JaxRuntimeError
needs: several GPUs and a JAX of 2021
compare: shapes
documentation: >-
  The old `host_callback` module sent values from the GPU through a queue, and the host expected
  another array than the one that came. NumPyro users met it with parallel chains on several GPUs,
  while one chain worked.
solutions:
  - >-
    Upgrade JAX and the library, since `host_callback` has given way to `jax.debug.callback` and
    `io_callback`. On the old versions, try `progress_bar=False` in NumPyro's `MCMC`, or
    `chain_method="sequential"`.
references:
  - https://github.com/pyro-ppl/numpyro/issues/1046
tags: [gpu, callbacks]
backgroundTag: internal-invariant

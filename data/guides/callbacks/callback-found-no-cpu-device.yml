id: "e1b92d72503c"
repo: jax-ml/jax
slug: callback-found-no-cpu-device
writtenBy: model
errorMessage: "jax.pure_callback failed to find a local CPU device to place the inputs on. Make sure \"cpu\" is listed in --jax_platforms or the JAX_PLATFORMS environment variable."
wordings:
  - "jax.io_callback failed to find a local CPU device to place the inputs on. Make sure \"cpu\" is listed in --jax_platforms or the JAX_PLATFORMS environment variable."
  - "jax.debug.callback failed to find a local CPU device to place the inputs on. Make sure \"cpu\" is listed in --jax_platforms or the JAX_PLATFORMS environment variable."
errorClass: RuntimeError
needs: a GPU or TPU
documentation: >-
  A callback receives its arguments as arrays on the CPU backend, even when the computation runs on
  an accelerator. The list of platforms was restricted so that this backend never started.
triggerScenarios: >-
  `JAX_PLATFORMS=cuda` or `tpu`, or a library call such as `numpyro.set_platform("cuda")`, combined
  with debug printing, a progress bar or another callback.
solutions:
  - fix: >-
      Add the CPU at the end of the list, as in `JAX_PLATFORMS=cuda,cpu`, and restart Python. The
      first entry remains the default. Or leave the setting out altogether, so that JAX starts every
      backend it finds.
references:
  - https://github.com/jax-ml/jax/issues/23208
  - https://github.com/juanitorduz/numpyro_forecast/pull/99
tags: [callbacks, config]
backgroundTag: invalid-configuration

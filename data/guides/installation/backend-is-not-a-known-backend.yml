id: "67fb00c76044"
repo: jax-ml/jax
slug: backend-is-not-a-known-backend
writtenBy: model
errorMessage: "Backend '{platform}' is not in the list of known backends: {known}."
errorClass: RuntimeError
documentation: >-
  You asked for a platform by name, and nothing installed has registered that name. The list shows
  what has: `cpu` and `tpu` are always on it, while `cuda` and `rocm` appear only once their plugin
  package has been found and imported.
triggerScenarios: >-
  `JAX_PLATFORMS=cuda` is set in a shell profile, job script or container image, but only the plain
  `jax` package is installed. The plugin is there and failed to import. The name is misspelt.
solutions:
  - >-
    Set `JAX_PLATFORMS`, or the `jax_platforms` option, to a name from the list. With `cpu` the
    program runs anywhere, at CPU speed.
  - >-
    To get the missing platform, install its plugin into the same environment, for example with
    `pip install -U "jax[cuda12]"`. There is no CUDA plugin for native Windows or macOS.
  - >-
    If the plugin is installed, look above this error for `Jax plugin configuration error`, which
    gives the reason that it did not load.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  jax.config.update("jax_platforms", "nvidia")
  total = jnp.arange(4).sum()

  # after
  jax.config.update("jax_platforms", "cpu")
  total = jnp.arange(4).sum()
  assert total == 6
tags: [installation, config]
backgroundTag: backend-unavailable

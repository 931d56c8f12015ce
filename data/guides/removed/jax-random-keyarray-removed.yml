id: "5c1c384d5652"
repo: jax-ml/jax
slug: jax-random-keyarray-removed
writtenBy: model
errorMessage: "module 'jax.random' has no attribute 'KeyArray'"
wordings:
  - "module 'jax.random' has no attribute 'PRNGKeyArray'"
errorClass: AttributeError
common: 2
documentation: >-
  Random keys are ordinary `jax.Array` objects, so JAX 0.4.24 removed the separate `KeyArray` and
  `PRNGKeyArray` types. The names mostly appear in type annotations, which Python evaluates when it
  defines the function. That is why the error comes on import, before any random number is drawn.
triggerScenarios: >-
  A package written for JAX 0.4.23 or earlier annotates an argument with the old type. The frame
  just above `deprecations.py` in the traceback shows which package.
commonSituations: >-
  Importing an old `diffusers` or `jax_md`. Hosted notebooks have JAX preinstalled, so a PyTorch
  project that pins an old `diffusers` can fail here without ever using JAX.
solutions:
  - >-
    Replace `jax.random.KeyArray` with `jax.Array`. If the line is in an installed package, upgrade
    that package to get the same change.
  - >-
    If the project runs on PyTorch and only imports JAX because it is there, remove it with `pip
    uninstall jax jaxlib flax`.
  - >-
    If the old package has to stay, install `jax==0.4.23` with `jaxlib==0.4.23`. That release also
    needs NumPy 1.x and a SciPy older than 1.13.
  - >-
    Where the type was used in `isinstance`, test the dtype: `jax.dtypes.issubdtype(key.dtype,
    jax.dtypes.prng_key)` is true for keys made by `jax.random.key`.
exampleFix: |
  import jax

  # before
  def init_weights(key: jax.random.KeyArray):
      return jax.random.normal(key, (3, 2))

  # after
  def init_weights(key: jax.Array):
      return jax.random.normal(key, (3, 2))

  assert init_weights(jax.random.key(0)).shape == (3, 2)
references:
  - https://github.com/jax-md/jax-md/issues/324
  - https://github.com/rohitgandikota/sliders/issues/97
tags: [deprecations, random]
backgroundTag: removed-api

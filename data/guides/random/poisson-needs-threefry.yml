id: "41c293ea95fd"
repo: jax-ml/jax
slug: poisson-needs-threefry
writtenBy: model
errorMessage: "`poisson` is only implemented for the threefry2x32 RNG, not {key_impl}"
wordings:
  - "`poisson` with method='exact' is only implemented for the threefry2x32 RNG, not {key_impl}"
errorClass: NotImplementedError
documentation: >-
  JAX's exact Poisson sampler works only with keys of the default generator, `threefry2x32`. Your
  key belongs to the generator named at the end of the message.
triggerScenarios: >-
  The program, or a library it imports, sets `jax_default_prng_impl` to `rbg` or `unsafe_rbg`. The
  key was created with one of those as its `impl`.
solutions:
  - fix: >-
      Derive a Threefry key for this call: draw two `uint32` words with `jax.random.bits` and wrap
      them with `jax.random.wrap_key_data(words, impl="threefry2x32")`. Or go back to the default
      generator for the whole program. All its random numbers change, and generation may be slower on
      TPU.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0, impl="rbg")

  # before
  counts = jax.random.poisson(key, 4.0, (1000,))

  # after
  words = jax.random.bits(key, (2,), jnp.uint32)
  counts = jax.random.poisson(jax.random.wrap_key_data(words, impl="threefry2x32"), 4.0, (1000,))
  assert abs(counts.mean() - 4.0) < 0.3
tags: [random, config]
backgroundTag: unsupported-feature

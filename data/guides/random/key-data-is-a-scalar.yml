id: "fda771e3280c"
repo: jax-ml/jax
slug: key-data-is-a-scalar
writtenBy: model
errorMessage: "JAX encountered invalid PRNG key data: expected key_data.ndim >= 1; got ndim={ndim}"
errorClass: TypeError
documentation: >-
  A raw key is a short vector of `uint32` words, two by default, and JAX received a single number.
  It is either a seed or one half of a key that was taken apart.
triggerScenarios: >-
  `jax.vmap` or `lax.scan` ran over one raw key, giving each call one of its two words. A raw key
  was indexed or unpacked without `jax.random.split`. An integer seed became a scalar array under
  `jax.jit`. A key that is already typed was passed to `jax.random.wrap_key_data`.
solutions:
  - >-
    Make one key for each element with `jax.random.split(key, n)` and map over those.
  - >-
    If the number is a seed, call `jax.random.key(seed)` on it. That works on traced integers too.
  - >-
    To share one key across a mapped call, give it `in_axes=None`. All elements then get the same
    random numbers.
exampleFix: |
  import jax

  key = jax.random.PRNGKey(0)

  # before
  draws = jax.vmap(jax.random.normal)(key)

  # after
  draws = jax.vmap(jax.random.normal)(jax.random.split(key, 2))
  assert draws.shape == (2,) and draws[0] != draws[1]
preventionTips:
  - >-
    Keys from `jax.random.key` are scalars that cannot be indexed into halves, so this mistake fails
    where it is made.
tags: [random, vmap]
backgroundTag: prng-key-misuse

id: "19ba613a9ae9"
repo: jax-ml/jax
slug: unexpected-prng-key-type
writtenBy: model
errorMessage: "unexpected PRNG key type {type}"
errorClass: TypeError
documentation: >-
  The first argument of a `jax.random` function must be a key array, and the message names the
  Python type that arrived in its place. JAX has no global generator to fall back on when the key is
  absent.
triggerScenarios: >-
  The key was left out, NumPy style, so a shape tuple took its place. An optional `key` or `rng`
  argument was left at `None`. A list, a dict of keys or a NumPy generator was passed.
commonSituations: >-
  Calling a model with dropout in training mode without supplying its key. Passing a Flax `nnx.Rngs`
  object where one of its keys is needed.
solutions:
  - >-
    Create a key with `jax.random.key(seed)` and pass it first, before the shape.
  - >-
    If the type is `NoneType`, follow the key argument up the traceback to the caller that omitted
    it, or switch the model to its deterministic mode.
  - >-
    Take one key out of a container, such as `rngs["dropout"]` from a dict. Turn a raw key that was
    saved as a list back into an array with `jnp.asarray(words, jnp.uint32)`.
exampleFix: |
  import jax

  # before
  x = jax.random.uniform((2, 3))

  # after
  x = jax.random.uniform(jax.random.key(0), (2, 3))
  assert x.shape == (2, 3) and 0 <= x.min() < x.max() < 1
tags: [random]
backgroundTag: prng-key-misuse

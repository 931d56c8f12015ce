id: "e9442aef2291"
repo: jax-ml/jax
slug: key-converted-to-boolean
writtenBy: model
errorMessage: "key array cannot be converted to boolean."
errorClass: TypeError
documentation: >-
  A PRNG key has no truth value. Code that tests one is almost always asking whether a key was
  supplied, which is a comparison with `None`.
triggerScenarios: >-
  A default is filled in with `key or jax.random.key(0)`. Optional randomness is guarded by `if
  key:` or `if not key:`.
solutions:
  - fix: >-
      Test `key is None` or `key is not None`. This also works under `jax.jit`. If randomness should
      be switchable, pass a separate boolean such as `training` next to the key.
exampleFix: |
  import jax

  # before
  def roll(key=None):
      key = key or jax.random.key(0)
      return jax.random.randint(key, (), 1, 7)

  roll(jax.random.key(1))

  # after
  def roll(key=None):
      if key is None:
          key = jax.random.key(0)
      return jax.random.randint(key, (), 1, 7)

  assert 1 <= roll(jax.random.key(1)) <= 6
tags: [random]
backgroundTag: prng-key-misuse

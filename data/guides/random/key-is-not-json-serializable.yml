id: key-is-not-json-serializable
repo: jax-ml/jax
slug: key-is-not-json-serializable
writtenBy: model
errorMessage: "Object of type PRNGKeyArray is not JSON serializable"
wordings:
  - "'PRNGKeyArray' object has no attribute 'tolist'"
  - "Object of type PRNGKeyArrayImpl is not JSON serializable"
errorClass: TypeError
documentation: >-
  A typed PRNG key is neither a built-in type nor an array of numbers, so `json` cannot write it
  and it has no `tolist` method. Its integers have to be taken out explicitly.
triggerScenarios: >-
  A configuration or a training state with a key in it goes to `json.dump`, or has `x.tolist()`
  mapped over it.
solutions:
  - cause: A key from `jax.random.key` is among the values being written.
    fix: >-
      Write `jax.random.key_data(key).tolist()`, and read it back with
      `jax.random.wrap_key_data(jnp.asarray(words, jnp.uint32))`.
    example: |
      import json

      import jax
      import jax.numpy as jnp

      key = jax.random.key(42)

      # before
      text = json.dumps({"rng": key})

      # after
      text = json.dumps({"rng": jax.random.key_data(key).tolist()})
      assert jax.random.wrap_key_data(jnp.asarray(json.loads(text)["rng"], jnp.uint32)) == key
tags: [random]
backgroundTag: prng-key-misuse

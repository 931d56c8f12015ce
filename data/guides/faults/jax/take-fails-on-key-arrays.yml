id: take-fails-on-key-arrays
repo: jax-ml/jax
slug: take-fails-on-key-arrays
writtenBy: model
errorMessage: "Unsupported dtype for gather fill_value key<{impl}>"
errorClass: ValueError
shared: true
package: jax
since: 0.4.16
fixedIn: 0.8.2
when: {text: "key<*"}
documentation: >-
  `jnp.take`, `jnp.take_along_axis` and `.at[i].get(mode='fill')` failed on an array of typed random keys, even with
  indices in range, because there was no default fill value for keys.
workaround: >-
  Index with `keys[indices]`, or pass `mode='clip'`.
reproduction: |
  import jax
  import jax.numpy as jnp

  keys = jax.random.split(jax.random.key(3), 5)
  chosen = jnp.take(keys, jnp.array([4, 1]))
  assert jax.random.key_data(chosen[0]).tolist() == jax.random.key_data(keys[4]).tolist()
references:
  - https://github.com/jax-ml/jax/issues/33476
tags: [random, indexing]
backgroundTag: known-bug

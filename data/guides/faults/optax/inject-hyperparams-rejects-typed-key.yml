id: inject-hyperparams-rejects-typed-key
repo: google-deepmind/optax
slug: inject-hyperparams-rejects-typed-key
writtenBy: model
errorMessage: "Cannot interpret 'key<{impl}>' as a data type"
errorClass: TypeError
shared: true
package: optax
since: 0.1.8
fixedIn: 0.2.5
when: {frames: optax, function: _convert_floats}
documentation: >-
  `inject_hyperparams` asked for the Python scalar type of each array among the optimizer's arguments, which a key
  from `jax.random.key` does not have.
workaround: >-
  Name the key's argument in `static_args`, or pass a key from `jax.random.PRNGKey`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import optax

  def random_rate(key):
      return optax.sgd(jax.random.uniform(key))

  key, params = jax.random.key(3), jnp.zeros(())
  tx = optax.inject_hyperparams(random_rate)(key=key)
  step, _ = tx.update(jnp.ones(()), tx.init(params), params)
  assert jnp.allclose(step, -jax.random.uniform(key))
references:
  - https://github.com/google-deepmind/optax/pull/1169
tags: [schedules, optimizers]
backgroundTag: known-bug

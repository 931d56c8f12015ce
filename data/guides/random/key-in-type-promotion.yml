id: "1ac1bb4bc5bf"
repo: jax-ml/jax
slug: key-in-type-promotion
writtenBy: model
errorMessage: "dtype={dtype} is not a valid dtype for JAX type promotion."
errorClass: ValueError
documentation: >-
  JAX looked for a common dtype for several values, and one of them is not a number. `key<fry>` is
  the dtype of a key from `jax.random.key`, which cannot be combined with numbers or with the
  `uint32` keys of `jax.random.PRNGKey`.
triggerScenarios: >-
  Adam is initialised with a whole NNX or Equinox model that stores a key. `jnp.where` or
  `jnp.stack` gets a typed key together with a raw key or a number.
solutions:
  - cause: A typed key is selected or stacked together with a raw key or a plain number.
    fix: >-
      Make every operand a typed key: create them all with `jax.random.key`, or convert raw ones
      with `jax.random.wrap_key_data`. In a tree-wide `jnp.where`, skip the key leaves or give them
      a key as the alternative.
    sign: The failing call is `jnp.where`, `jnp.stack` or the like.
    example: |
      import jax
      import jax.numpy as jnp

      key, old_key = jax.random.key(0), jax.random.PRNGKey(1)

      # before
      jnp.where(False, key, old_key)

      # after
      assert jnp.where(False, key, jax.random.wrap_key_data(old_key)) == jax.random.key(1)
  - cause: >-
      The optimiser was initialised with a state that includes a PRNG key, such as that of a
      dropout layer.
    fix: >-
      Initialise it with the trainable arrays alone: `tx.init(nnx.state(model, nnx.Param))` in NNX,
      or `tx.init(eqx.filter(model, eqx.is_inexact_array))` in Equinox, where `eqx.is_array` lets
      keys through.
    sign: The traceback goes through Optax.
    when: {frames: optax, text: "key<*"}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp
      import optax

      class Noisy(eqx.Module):
          weight: jax.Array
          key: jax.Array

      model, tx = Noisy(jnp.array(3.0), jax.random.key(0)), optax.adam(0.5)
      grads = eqx.filter_grad(lambda m: m.weight**2)(model)

      # before
      tx.update(grads, tx.init(eqx.filter(model, eqx.is_array)))

      # after
      updates, _ = tx.update(grads, tx.init(eqx.filter(model, eqx.is_inexact_array)))
      assert jnp.isclose(updates.weight, -0.5)
tags: [random, dtypes]
backgroundTag: prng-key-misuse

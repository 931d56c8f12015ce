id: "600c928cf069"
repo: jax-ml/jax
slug: array-method-called-on-a-key
writtenBy: model
errorMessage: "Cannot call abstract method {name}"
errorClass: NotImplementedError
documentation: >-
  A key from `jax.random.key` counts as a `jax.Array`, but it lacks the numeric methods, such as
  `astype` and `real`. The message names the one that was used. The key is usually one leaf of a
  larger state.
triggerScenarios: >-
  The whole state of an NNX model with dropout is cast to `bfloat16`, or given to `optax.tree.norm`.
  `key.astype("uint32")` is written to get at the integers.
solutions:
  - cause: A cast or a norm is applied to every leaf of a state, and one leaf is a PRNG key.
    fix: >-
      Apply it only where `jnp.issubdtype(x.dtype, jnp.floating)` holds, or select the weights first
      with `nnx.state(model, nnx.Param)`. If you want the integers of a key, call
      `jax.random.key_data(key)`.
    example: |
      import jax
      import jax.numpy as jnp

      state = {"w": jnp.array(1.5), "rng": jax.random.key(0)}

      # before
      half = jax.tree.map(lambda x: x.astype(jnp.bfloat16), state)

      # after
      def cast(x):
          return x.astype(jnp.bfloat16) if jnp.issubdtype(x.dtype, jnp.floating) else x

      half = jax.tree.map(cast, state)
      assert half["w"].dtype == jnp.bfloat16 and half["rng"] == state["rng"]
tags: [random, dtypes]
backgroundTag: prng-key-misuse

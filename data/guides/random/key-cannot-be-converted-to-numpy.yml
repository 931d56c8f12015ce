id: "039751f732a4"
repo: jax-ml/jax
slug: key-cannot-be-converted-to-numpy
writtenBy: model
errorMessage: "JAX array with PRNGKey dtype cannot be converted to a NumPy array. Use jax.random.key_data(arr) if you wish to extract the underlying integer array."
errorClass: TypeError
common: 2
symptoms:
  - cannot save a random key in a checkpoint
  - serializing a train state that holds an RNG key fails
  - seeding NumPy from a JAX key fails
documentation: >-
  A typed PRNG key from `jax.random.key` was converted to a NumPy array, but NumPy has no equivalent
  of its dtype, `key<fry>`. JAX will not expose the underlying integers implicitly, because they do
  not record which PRNG implementation they belong to. Keys from `jax.random.PRNGKey` are ordinary
  `uint32` arrays and never raise this.
triggerScenarios: >-
  A state that contains a key goes to `flax.serialization.to_bytes`, `np.savez` or
  `eqx.tree_serialise_leaves`, or is mapped through `np.asarray`. A key is given to
  `np.random.seed`. A library written for raw keys receives a typed one.
commonSituations: >-
  Checkpointing a training state or a Flax NNX model with dropout, whose random streams are stored
  as typed keys.
solutions:
  - cause: A key, or a pytree that contains one, is converted to NumPy, usually to save it.
    fix: >-
      Store `jax.random.key_data(key)` and restore it with `jax.random.wrap_key_data(data)`. In a
      pytree, convert the leaves for which `jax.dtypes.issubdtype(x.dtype, jax.dtypes.prng_key)`
      holds. If a library does the conversion, upgrade it or give it a `jax.random.PRNGKey(seed)`.
    sign: The failing line has `np.asarray`, `np.savez` or another NumPy function.
    example: |
      import jax
      import numpy as np

      key = jax.random.key(42)

      # before
      saved = np.asarray(key)

      # after
      saved = np.asarray(jax.random.key_data(key))
      restored = jax.random.wrap_key_data(saved)
      assert jax.random.normal(restored) == jax.random.normal(key)
  - cause: A state with a typed key is saved with Flax's msgpack serialisation.
    fix: >-
      Map `jax.random.key_data` over the key leaves before saving, and `jax.random.wrap_key_data`
      after loading. NNX dropout layers hold such keys: to leave them out, save `nnx.state(model,
      nnx.Not(nnx.RngState))`, and dropout restarts from the new model's seed.
    sign: The traceback goes through `flax/serialization.py`.
    when: {frames: flax/serialization.py}
    only: {paste: flax}
    example: |
      import flax
      import jax
      import jax.numpy as jnp

      state = {"w": jnp.array(2.0), "rng": jax.random.key(7)}

      # before
      data = flax.serialization.to_bytes(state)

      # after
      def is_key(x):
          return isinstance(x, jax.Array) and jax.dtypes.issubdtype(x.dtype, jax.dtypes.prng_key)

      plain = jax.tree.map(lambda x: jax.random.key_data(x) if is_key(x) else x, state)
      loaded = flax.serialization.from_bytes(plain, flax.serialization.to_bytes(plain))
      loaded = jax.tree.map(lambda old, x: jax.random.wrap_key_data(x) if is_key(old) else x, state, loaded)
      assert loaded["rng"] == state["rng"] and loaded["w"] == 2.0
  - cause: >-
      `eqx.tree_serialise_leaves` met a typed key.
    fix: >-
      Put `jax.random.key_data(key)` in the saved tree and in the template for loading, then call
      `jax.random.wrap_key_data` on what you load.
    sign: A `TreePathError` follows, with the path of the key.
    when: {frames: equinox/_serialisation.py}
    only: {paste: [equinox, eqx]}
    example: |
      import io

      import equinox as eqx
      import jax
      import jax.numpy as jnp

      weight, key, file = jnp.array(2.0), jax.random.key(7), io.BytesIO()

      # before
      eqx.default_serialise_filter_spec(file, key)  # tree_serialise_leaves does this for each leaf

      # after
      saved = (weight, jax.random.key_data(key))
      eqx.tree_serialise_leaves(file, saved)
      file.seek(0)
      weight, words = eqx.tree_deserialise_leaves(file, saved)
      assert jax.random.wrap_key_data(words) == key
  - cause: A JAX key is used to seed NumPy.
    fix: >-
      Draw an integer from the key and seed with that:
      `np.random.default_rng(int(jax.random.bits(key)))`.
    sign: The failing line calls `np.random`.
    when: {caller: [np.random.seed, numpy.random.seed, RandomState, default_rng]}
    only: {caller: [random, seed, RandomState, default_rng]}
    example: |
      import jax
      import numpy as np

      key = jax.random.key(0)

      # before
      np.random.seed(key)

      # after
      first, second = (np.random.default_rng(int(jax.random.bits(key))) for _ in range(2))
      assert first.random() == second.random()
references:
  - https://github.com/scverse/pertpy/issues/685
tags: [random, dtypes]
backgroundTag: prng-key-misuse

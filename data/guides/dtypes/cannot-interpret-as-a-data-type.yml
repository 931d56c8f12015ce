id: "4ad1cf01d9f1"
repo: jax-ml/jax
slug: cannot-interpret-as-a-data-type
writtenBy: model
errorMessage: "Cannot interpret '{dtype}' as a data type.\n\nDid you accidentally write `jax.numpy.{name}({shape}, {dtype})` when you meant `jax.numpy.{name}(({shape}, {dtype}))`, i.e. with a single tuple argument for the shape?"
wordings:
  - "Cannot interpret 'key<{implementation}>' as a data type"
errorClass: TypeError
documentation: >-
  The quoted value was used as a dtype and is not one that NumPy knows. A number means that an
  argument was passed in the position of `dtype`. `key<fry>` is the dtype of a typed PRNG key, which
  exists only in JAX. The short form of the message, without the question, is NumPy's.
triggerScenarios: >-
  A shape is written as separate arguments, as PyTorch allows. The bounds of `jax.random.uniform`
  are passed by position. A state with a PRNG key is checkpointed by an older Orbax, or has
  numeric code mapped over it.
solutions:
  - cause: Sizes or elements were passed as separate arguments, so the second became the dtype.
    fix: >-
      Put the sizes in one tuple, as in `jnp.zeros((2, 3))` or `jax.random.normal(key, (2, 3))`, and
      the elements of `jnp.array` in one list.
    sign: The quoted value is your second size or element.
    when: {text: Did you accidentally write}
    example: |
      import jax.numpy as jnp

      rows, columns = 2, 3

      # before
      jnp.zeros(rows, columns)

      # after
      assert jnp.zeros((rows, columns)).shape == (2, 3)
  - cause: The bounds of `jax.random.uniform` were passed by position, where it expects the dtype.
    fix: >-
      Name them, and keep the shape in one tuple: `jax.random.uniform(key, (3,), minval=-1.0,
      maxval=1.0)`.
    sign: The failing line calls `uniform`.
    when: {function: uniform, unless: {text: "key<*"}}
    example: |
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)

      # before
      jax.random.uniform(key, (3,), -1.0, 1.0)

      # after
      x = jax.random.uniform(key, (3,), minval=-1.0, maxval=1.0)
      assert jnp.allclose(x, 2 * jax.random.uniform(key, (3,)) - 1)
  - cause: >-
      A typed PRNG key is in a checkpoint, and this Orbax release cannot store or restore it.
    fix: >-
      Upgrade `orbax-checkpoint`; 0.12.13 handles such keys in both directions. Otherwise replace
      each key by `jax.random.key_data(key)` in the saved state and in the restore target, and apply
      `jax.random.wrap_key_data` afterwards. In NNX the keys belong to dropout layers.
    sign: The quoted value is `key<fry>`, and the traceback goes through `orbax`.
    when: {text: "key<*", frames: orbax}
    install: orbax-checkpoint>=0.12.13
  - cause: >-
      A typed PRNG key reached code for numeric arrays, such as a checkpoint
      writer or a sum over all leaves.
    fix: >-
      To save it, replace the key by `jax.random.key_data(key)`, and restore it with
      `jax.random.wrap_key_data`; with Orbax, upgrading also helps. For statistics, leave the key
      out, as with `nnx.state(model, nnx.Param)`. Test dtypes with `jnp.issubdtype`, not NumPy's.
    sign: The quoted value is `key<fry>`.
    when: {text: "key<*", unless: {frames: orbax}}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      state = {"w": jnp.ones(2), "rng": jax.random.key(7)}

      # before
      on_host = jax.tree.map(lambda x: np.empty(x.shape, x.dtype), state)

      # after
      state["rng"] = jax.random.key_data(state["rng"])
      on_host = jax.tree.map(np.asarray, state)
      assert jax.random.wrap_key_data(on_host["rng"]) == jax.random.key(7)
  - cause: >-
      `x.view(...)` is used to reshape, as in PyTorch; in JAX it reinterprets the bytes as another
      dtype.
    fix: >-
      Write `reshape` with the same sizes: `x.reshape(-1)` for `x.view(-1)`.
    sign: The failing line calls `view`.
    when: {function: _view, unless: {text: "key<*"}}
    example: |
      import jax.numpy as jnp

      x = jnp.array([[1, 2], [3, 4]])

      # before
      x.view(-1)

      # after
      assert x.reshape(-1).tolist() == [1, 2, 3, 4]
references:
  - https://github.com/jax-ml/jax/pull/16028
  - https://github.com/google/orbax/issues/1105
  - https://github.com/google/orbax/issues/2540
tags: [numpy, dtypes]
backgroundTag: wrong-argument-type

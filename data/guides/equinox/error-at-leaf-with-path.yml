id: "60ec4e89b457"
repo: patrick-kidger/equinox
slug: error-at-leaf-with-path
writtenBy: model
errorMessage: "Error at leaf with path {path}"
errorClass: TreePathError
documentation: >-
  Saving or loading failed at the leaf that the path names. This error only adds the place; the reason
  is the exception printed above it. The file has no names in it, just one array after another.
triggerScenarios: >-
  Loading into a model with more arrays than were saved, saving a typed PRNG key, or not reading
  past a header of your own.
solutions:
  - cause: The file and the tree do not hold the same run of arrays.
    fix: >-
      Load into exactly what was saved: the same class, depth and tuple, such as `(model,
      opt_state)`. The tree has more arrays than the file, or the file was cut short.
    sign: The first error says that no data is left in the file.
    when: {paste: No data left in file}
    example: |
      import io

      import equinox as eqx
      import jax
      import jax.numpy as jnp

      layer = eqx.nn.Linear(2, 1, key=jax.random.key(0))
      file = io.BytesIO()
      eqx.tree_serialise_leaves(file, layer)
      file.seek(0)

      # before
      eqx.tree_deserialise_leaves(file, (layer, jnp.zeros(2)))

      # after
      like = eqx.nn.Linear(2, 1, key=jax.random.key(1))
      assert eqx.tree_equal(eqx.tree_deserialise_leaves(file, like), layer)
  - cause: Saving met a leaf that NumPy cannot write, usually a key from `jax.random.key`.
    fix: >-
      If the error above mentions `PRNGKey`, save `jax.random.key_data(key)` and restore it with `jax.random.wrap_key_data`.
      If it is about `str` and `bytes`, open the file with `"wb"`.
    sign: The failing call is `tree_serialise_leaves`.
    when: [{function: tree_serialise_leaves}, {source: tree_serialise_leaves}]
    example: |
      import io

      import equinox as eqx
      import jax
      import jax.numpy as jnp

      key = jax.random.key(7)
      file = io.BytesIO()

      # before
      eqx.tree_serialise_leaves(file, {"key": key})

      # after
      eqx.tree_serialise_leaves(file, {"key": jax.random.key_data(key)})
      file.seek(0)
      loaded = eqx.tree_deserialise_leaves(file, {"key": jnp.zeros(2, jnp.uint32)})
      assert jax.random.wrap_key_data(loaded["key"]) == key
  - cause: The file starts with something else, such as a line of hyperparameters.
    fix: >-
      Open it with `"rb"`, consume the header with `file.readline()`, and pass the open file on. A
      file written by `pickle` has to be read by `pickle`.
    sign: The first error speaks of pickled data.
    when:
      paste: pickled
      unless: [{function: tree_serialise_leaves}, {source: tree_serialise_leaves}]
    example: |
      import io
      import json

      import equinox as eqx
      import jax

      layer = eqx.nn.Linear(2, 1, key=jax.random.key(0))
      file = io.BytesIO()
      file.write(b'{"width": 2}\n')
      eqx.tree_serialise_leaves(file, layer)
      file.seek(0)

      # before
      eqx.tree_deserialise_leaves(file, layer)

      # after
      width = json.loads(file.readline())["width"]
      like = eqx.nn.Linear(width, 1, key=jax.random.key(1))
      assert eqx.tree_equal(eqx.tree_deserialise_leaves(file, like), layer)
tags: [serialization]

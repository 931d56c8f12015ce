id: "1c62e6a80aa7"
repo: patrick-kidger/equinox
slug: deserialised-leaf-changed-shape
writtenBy: model
errorMessage: "Deserialised leaf at path {path} has changed shape from {old.shape} in `like` to {new.shape} on disk."
errorClass: RuntimeError
compare: shapes
symptoms:
  - loading saved Equinox weights into a model of another size fails
  - eqx file does not load after changing the hidden width
  - Equinox checkpoint does not fit the model skeleton
documentation: >-
  A file from `tree_serialise_leaves` is a bare run of arrays, without names. They are read in order into
  the model that you pass as `like`, and this one has another shape.
triggerScenarios: >-
  Building the model with another width or depth, reordering its fields, or loading a saved `(model, state)`
  in another order.
solutions:
  - cause: The model being loaded into is not built like the saved one.
    fix: >-
      Use the hyperparameters and the class of the run that saved it; "on disk" shows the right shape.
      To change a layer, load first and replace it afterwards with `eqx.tree_at`.
    example: |
      import io

      import equinox as eqx
      import jax

      key = jax.random.key(0)
      saved = eqx.nn.Linear(2, 3, key=key)
      file = io.BytesIO()
      eqx.tree_serialise_leaves(file, saved)
      file.seek(0)

      # before
      eqx.tree_deserialise_leaves(file, eqx.nn.Linear(2, 4, key=key))

      # after
      loaded = eqx.tree_deserialise_leaves(file, eqx.nn.Linear(2, 3, key=jax.random.key(1)))
      assert eqx.tree_equal(loaded, saved)
references:
  - https://github.com/patrick-kidger/equinox/issues/914
tags: [serialization]
backgroundTag: shape-mismatch

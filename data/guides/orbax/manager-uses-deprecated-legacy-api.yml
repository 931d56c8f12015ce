id: "54a4fa34a102"
repo: google/orbax
slug: manager-uses-deprecated-legacy-api
writtenBy: model
errorMessage: "Configured `CheckpointManager` using deprecated legacy API. Please follow the instructions\
  \ at https://orbax.readthedocs.io/en/latest/guides/checkpoint/api_refactor.html to migrate."
routine: true
documentation: >-
  This is a logged warning, and saving still works. It appears whenever a checkpointer is passed to `CheckpointManager`,
  as older Flax tutorials do.
solutions:
  - cause: The manager is built with a checkpointer as its second argument.
    fix: >-
      Drop that argument, pass `options=` by keyword, and call `save(step, args=ocp.args.StandardSave(state))`.
      Saving then runs in the background, so call `wait_until_finished()` before exiting. Use `PyTreeSave`
      if the tree has strings.
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      root = Path("run").resolve()

      # before
      manager = ocp.CheckpointManager(root, ocp.PyTreeCheckpointer())

      # after
      manager = ocp.CheckpointManager(root)
      manager.save(1, args=ocp.args.StandardSave(params))
      manager.wait_until_finished()
      restored = manager.restore(1, args=ocp.args.StandardRestore(params))
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: Paxml builds the manager, for example when TimesFM loads its weights.
    fix: >-
      Change nothing: this warning and Paxml's lines about `train_state_unpadded_shape_dtype_struct` accompany a
      successful load. A run that then stops with `Killed` was ended from outside, usually for lack of RAM.
    sign: The log mentions Paxml or its unpadded shapes.
    when: {paste: [paxml, train_state_unpadded_shape_dtype_struct]}
    only: {paste: [paxml, train_state_unpadded_shape_dtype_struct]}
    needs: Paxml
references:
  - https://github.com/google-research/timesfm/issues/114
  - https://github.com/google-research/timesfm/issues/80
tags: [checkpoint-manager]
backgroundTag: deprecated-api

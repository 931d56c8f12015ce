id: "0230a86dcf27"
repo: google/orbax
slug: item-found-but-could-not-be-restored
writtenBy: model
errorMessage: "Item \"{item_name}\" was found in the checkpoint, but could not be restored. Please provide\
  \ a `CheckpointHandlerRegistry`, or call `restore` with an appropriate `CheckpointArgs` subclass."
wordings:
  - "Item with name: \"{item_name}\" had an undetermined `CheckpointHandler` when restoring. Please ensure\
    \ the handler was specified during initialization, or use the appropriate `CheckpointArgs` subclass to\
    \ indicate the item type."
  - "No mapped CheckpointHandler found for items: {items_missing_handlers}. Please see documentation of `item_handlers`\
    \ in CheckpointManager."
documentation: >-
  A new manager does not yet know which handler reads this item. As a logged warning it is often harmless:
  `restore` goes on to use the handler recorded in the checkpoint, though `item_metadata` gives `None`. As
  an exception, it means that no usable handler was recorded.
solutions:
  - cause: >-
      `restore` or `item_metadata` was called on a fresh manager without saying how the item is stored.
    fix: >-
      If the item is "default", pass `args=ocp.args.StandardRestore(target)`. For `item_metadata`, build the
      manager with `item_handlers=ocp.StandardCheckpointHandler()`. Items with other names each need an
      entry under that name, in `ocp.args.Composite` or in a dict of handlers.
    sign: >-
      The item is named "default".
    when: {text: 'Item "default"'}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      root = Path("run").resolve()
      manager = ocp.CheckpointManager(root)
      manager.save(1, args=ocp.args.StandardSave(params))
      manager.wait_until_finished()
      manager = ocp.CheckpointManager(root)

      # before
      manager.restore(1)

      # after
      restored = manager.restore(1, args=ocp.args.StandardRestore(params))
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: >-
      The checkpoint has named items, and a fresh manager was not told how each is stored.
    fix: >-
      Name each item with the kind that saved it:
      `args=ocp.args.Composite(state=ocp.args.StandardRestore(target), config=ocp.args.JsonRestore())`.
      Items that you leave out are not restored. For `item_metadata`, build the manager with a dict:
      `item_handlers={"state": ocp.StandardCheckpointHandler(), "config": ocp.JsonCheckpointHandler()}`.
    sign: >-
      The item has a name of your own, such as "state".
    when: {text: was found in the checkpoint, unless: {text: 'Item "default"'}}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params, config = {"w": jnp.array([1.0, 2.0])}, {"width": 2}
      root = Path("run").resolve()
      manager = ocp.CheckpointManager(root)
      manager.save(1, args=ocp.args.Composite(state=ocp.args.StandardSave(params), config=ocp.args.JsonSave(config)))
      manager.wait_until_finished()

      # before
      ocp.CheckpointManager(root).item_metadata(1)

      # after
      args = ocp.args.Composite(state=ocp.args.StandardRestore(params), config=ocp.args.JsonRestore())
      restored = ocp.CheckpointManager(root).restore(1, args=args)
      assert restored.state["w"].tolist() == [1.0, 2.0] and restored.config == config

      handlers = {"state": ocp.StandardCheckpointHandler(), "config": ocp.JsonCheckpointHandler()}
      assert ocp.CheckpointManager(root, item_handlers=handlers).item_metadata(1).state.tree["w"].shape == (2,)
tags: [checkpoint-handlers]
backgroundTag: checkpoint-handlers

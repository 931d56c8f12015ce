id: "ce62c3e13898"
repo: google/orbax
slug: checkpoint-not-found
writtenBy: model
errorMessage: "Checkpoint at {directory} not found."
documentation: >-
  Nothing exists at the quoted path. `CheckpointManager` builds it from its folder and the step; a checkpointer
  uses what you passed.
solutions:
  - cause: The path is wrong, or a save to it is still running in the background.
    fix: >-
      List the parent folder and compare names. If the same program has just saved, call `wait_until_finished()`
      on the object that saved: until then the folder's name has `.orbax-checkpoint-tmp` added.
    sign: You call a checkpointer directly.
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()

      # before
      checkpointer.restore(path.parent / "checkpoint", params)

      # after
      restored = checkpointer.restore(path, params)
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: 'The manager has no such step: it was skipped, deleted, or saved under a prefix.'
    fix: >-
      Choose from `manager.all_steps()`. If that is empty, or the path ends in `None`, check the manager's
      folder. If the folders are named like `ckpt_100`, pass `step_prefix="ckpt"` in `CheckpointManagerOptions`.
      `save_interval_steps` and `max_to_keep` decide which steps exist.
    sign: The path ends in a step number, and the traceback has `checkpoint_manager.py`.
    when: {frames: orbax/checkpoint/checkpoint_manager.py}
    only: {frames: orbax/checkpoint/checkpoint_manager.py}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      root = Path("run").resolve()
      manager = ocp.CheckpointManager(root)
      manager.save(1, args=ocp.args.StandardSave(params))
      manager.wait_until_finished()

      # before
      manager.restore(100, args=ocp.args.StandardRestore(params))

      # after
      restored = manager.restore(manager.latest_step(), args=ocp.args.StandardRestore(params))
      assert restored["w"].tolist() == [1.0, 2.0]
tags: [checkpoint-files]
backgroundTag: checkpoint-layout

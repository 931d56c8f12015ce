id: cannot-schedule-new-futures
repo: google/orbax
slug: cannot-schedule-new-futures
writtenBy: model
errorMessage: "cannot schedule new futures after shutdown"
wordings:
  - "cannot schedule new futures after interpreter shutdown"
errorClass: RuntimeError
shared: true
symptoms:
  - async checkpoint fails when the script exits
  - saving after closing the checkpoint manager fails
  - last checkpoint is lost because the program ended without waiting
documentation: >-
  Orbax writes checkpoints with pools of background threads. This save needed a pool that had already been
  shut down.
solutions:
  - cause: The manager is used after `close()`, or after the end of its `with` block.
    fix: Keep the whole training loop inside the `with` block, or make a new manager.
    sign: The message says "after shutdown".
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      root = Path("run").resolve()

      # before
      with ocp.CheckpointManager(root) as manager:
          manager.save(0, args=ocp.args.StandardSave(params))
      manager.save(1, args=ocp.args.StandardSave(params))
      manager.wait_until_finished()

      # after
      with ocp.CheckpointManager(root) as manager:
          for step in range(2):
              manager.save(step, args=ocp.args.StandardSave(params))
      assert manager.all_steps() == [0, 1]
  - cause: The script ended while a save was still running.
    fix: >-
      Call `wait_until_finished()` on the checkpointer or manager before the script ends, or use it in a `with`
      block. Treat the interrupted checkpoint as lost.
    sign: The message says "after interpreter shutdown".
    when: {text: interpreter shutdown}
    only: {text: interpreter shutdown}
tags: [checkpointers]
backgroundTag: checkpoint-saving

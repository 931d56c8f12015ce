id: "9e7f538ea613"
repo: google/orbax
slug: no-steps-found
writtenBy: model
errorMessage: "No steps found in {directory}."
wordings:
  - "Local scan: No steps found in {self._directory}."
  - "No steps found in persistent or local storage."
  - "No steps found in persistent storage to fall back to."
symptoms:
  - resuming from the latest checkpoint finds nothing
  - checkpoint manager sees an empty folder
  - restore fails on the first run before anything is saved
documentation: >-
  Asked for the latest step, the manager found no subfolder that is named like one. It creates its folder
  if that is missing, so a mistyped path also ends here.
solutions:
  - cause: The manager was opened on the wrong folder, or on a run that has saved nothing yet.
    fix: >-
      Give it the parent of the numbered folders, not one of them. If their names have a prefix, set the same
      `step_prefix` as when saving. On a first run, restore only `if manager.latest_step() is not None`.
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
      ocp.CheckpointManager(root / "1").restore(None)

      # after
      manager = ocp.CheckpointManager(root)
      restored = manager.restore(None, args=ocp.args.StandardRestore(params))
      assert restored["w"].tolist() == [1.0, 2.0]
tags: [checkpoint-files]
backgroundTag: checkpoint-layout

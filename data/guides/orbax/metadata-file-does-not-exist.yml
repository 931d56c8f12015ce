id: "73af555f85cc"
repo: google/orbax
slug: metadata-file-does-not-exist
writtenBy: model
errorMessage: "Metadata file (named {PYTREE_METADATA_FILE}) does not exist at {directory}."
wordings:
  - "Metadata file (named _METADATA) does not exist at {directory}."
  - "Could not locate metadata file."
documentation: >-
  The checkpoint directory has no `_METADATA` file, which lists the keys of the saved pytree. That
  file lies beside the array data, which under a `CheckpointManager`
  is in `<step>/<item>`.
solutions:
  - cause: The path is a parent of the pytree's directory, or the file was not downloaded.
    fix: >-
      Use the folder in which `ls` shows `_METADATA`; for openpi that is the checkpoint's `params`. If a download
      was interrupted, remove the partial copy and fetch it again.
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      root = Path("run").resolve()
      manager = ocp.CheckpointManager(root)
      manager.save(1, args=ocp.args.StandardSave(params))
      manager.wait_until_finished()
      handler = ocp.PyTreeCheckpointHandler()

      # before
      handler.metadata(manager.directory / "1")

      # after
      assert handler.metadata(manager.directory / "1" / "default").tree["w"].shape == (2,)
tags: [checkpoint-files]
backgroundTag: checkpoint-layout

id: "bf2fed2f30ae"
repo: google/orbax
slug: destination-already-exists
writtenBy: model
errorMessage: "Destination {directory} already exists."
symptoms:
  - cannot overwrite a checkpoint
  - saving twice to the same folder fails
  - Orbax save fails after I created the directory myself
  - rerunning the save cell fails
documentation: >-
  A checkpoint is a folder that Orbax creates itself, and it does not replace an existing one unasked. Even
  an empty folder counts.
solutions:
  - cause: The path is left from an earlier save, or you created it with `mkdir` first.
    fix: >-
      Save to a new subfolder, such as `folder / f"step_{step}"`. To overwrite, pass `force=True`; this deletes
      everything in that folder, so never point it at one that holds other files.
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, {"w": jnp.zeros(2)})
      checkpointer.wait_until_finished()

      # before
      checkpointer.save(path, params)

      # after
      checkpointer.save(path, params, force=True)
      checkpointer.wait_until_finished()
      restored = checkpointer.restore(path, params)
      assert restored["w"].tolist() == [1.0, 2.0]
tags: [checkpointers]
backgroundTag: checkpoint-saving

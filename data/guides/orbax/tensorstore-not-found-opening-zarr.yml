id: tensorstore-not-found-opening-zarr
repo: google/orbax
slug: tensorstore-not-found-opening-zarr
writtenBy: model
errorMessage: "NOT_FOUND: Error opening \"{driver}\" driver: {details} does not exist"
errorClass: ValueError
documentation: >-
  TensorStore, which stores Orbax's arrays, cannot find the named array in the checkpoint. Either
  the files that index the arrays are missing, or the checkpoint never had that array.
solutions:
  - cause: >-
      The copy of the checkpoint is incomplete, or the target names an array that was not saved.
    fix: >-
      Compare the folder with its source: it needs `manifest.ocdbt`, `d/` and every `ocdbt.process_*`, or
      each array's hidden `.zarray`. Copy the whole folder again if any is missing. If all are there, look
      for the quoted name in `_METADATA`.
    example: |
      import shutil
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      copy = path.with_name("copy")

      # before
      shutil.copytree(path, copy, ignore=shutil.ignore_patterns("*.ocdbt"))
      checkpointer.restore(copy, params)

      # after
      shutil.copytree(path, copy)
      restored = checkpointer.restore(copy, params)
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: The checkpoint was written by calling a handler's `save` directly, which leaves out the final merge.
    fix: >-
      Save again through `ocp.StandardCheckpointer()`, or wrap the handler in `ocp.Checkpointer`. That also makes
      the save atomic.
    sign: The folder has `ocdbt.process_0`, but no `manifest.ocdbt` at its top.
    when: {caller: ['*CheckpointHandler().restore(']}
    needs: an Orbax of 2024
references:
  - https://github.com/google/orbax/issues/924
  - https://github.com/google/orbax/issues/1484
tags: [checkpoint-files]
backgroundTag: checkpoint-layout

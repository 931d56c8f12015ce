id: "5d99f346788a"
repo: google/orbax
slug: found-incomplete-checkpoint
writtenBy: model
errorMessage: "Found incomplete checkpoint at {directory}."
symptoms:
  - cannot load a checkpoint after the job was killed while saving
  - checkpoint copied to a bucket does not restore
  - half-written checkpoint cannot be opened
documentation: >-
  Orbax marks a finished save by renaming its temporary folder or, on Google Cloud Storage, by writing `commit_success.txt`.
  This path lacks that mark, or is not a folder at all.
solutions:
  - cause: The save was interrupted, and left a temporary folder.
    fix: >-
      Restore the last finished checkpoint; renaming the temporary one does not supply its missing data. Call
      `wait_until_finished()` before the saving program exits.
    sign: The name contains `orbax-checkpoint-tmp`.
    when: {text: '*orbax-checkpoint-tmp*'}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      partial = path.with_name("next.orbax-checkpoint-tmp")
      partial.mkdir()  # as an interrupted save leaves it

      # before
      checkpointer.restore(partial, params)

      # after
      restored = checkpointer.restore(path, params)
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: The path is a file, not the checkpoint's folder.
    fix: >-
      Pass the folder that holds `_METADATA`. A single file from Flax's older format is read with `flax.serialization.msgpack_restore`.
    sign: '`os.path.isfile(path)` is true.'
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
      checkpointer.restore(path / "_METADATA", params)

      # after
      restored = checkpointer.restore(path, params)
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: A finished checkpoint was uploaded to a bucket without its commit file.
    fix: >-
      If you know that the copy is whole, add an empty `commit_success.txt` to the folder that the message
      names.
    sign: The path starts with `gs://`.
    when: {text: 'gs://*', unless: {text: '*orbax-checkpoint-tmp*'}}
    only: {text: 'gs://*'}
tags: [checkpoint-files]
backgroundTag: checkpoint-layout

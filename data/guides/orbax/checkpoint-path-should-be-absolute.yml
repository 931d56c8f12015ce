id: "559dc552237b"
repo: google/orbax
slug: checkpoint-path-should-be-absolute
writtenBy: model
errorMessage: "Checkpoint path should be absolute. Got {directory}"
wordings:
  - 'Error parsing object member "kvstore": Invalid file path: "{path}"'
common: 25
symptoms:
  - saving a model to a relative folder fails
  - Orbax rejects ./checkpoints
  - cannot save a checkpoint under the current directory by its short name
documentation: >-
  Orbax was given a relative checkpoint path, and needs an absolute one to open the storage for
  arrays. The path in the message may end in `.orbax-checkpoint-tmp`,
  which is the folder that it writes to before renaming. Flax's `save_checkpoint` and `restore_checkpoint`
  use Orbax and fail the same way.
solutions:
  - cause: The checkpoint folder was given as a relative path, or as one that contains `..`.
    fix: >-
      Pass `Path(folder).expanduser().resolve()`, for saving and restoring alike. `os.path.abspath(folder)`
      also works, unless the path starts with `~`, which it takes for a folder of that name. If another
      program makes the call, give it the full path on its command line or in its settings.
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      checkpointer = ocp.StandardCheckpointer()

      # before
      checkpointer.save("ckpt", params)
      checkpointer.wait_until_finished()

      # after
      path = Path("ckpt").resolve()
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      restored = checkpointer.restore(path, params)
      assert restored["w"].tolist() == [1.0, 2.0]
references:
  - https://github.com/apax-hub/apax/issues/465
tags: [checkpoint-files]
backgroundTag: checkpoint-layout

id: invalid-path-type
repo: google/orbax
slug: invalid-path-type
writtenBy: model
errorMessage: "Invalid path type: {path}"
errorClass: TypeError
needsEvidence: true
documentation: >-
  A checkpointer's first argument is the folder. The message prints what arrived in its place.
solutions:
  - cause: >-
      The first argument is not a path, as when the state comes first in the order of `torch.save`.
    fix: >-
      Put the path first: `checkpointer.save(path, state)` and `checkpointer.restore(path, target)`. A step
      number goes there only with a `CheckpointManager`.
    sign: >-
      Orbax tried to make a path from another kind of value.
    when: {frames: orbax}
    example: |
      from pathlib import Path
      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      path, params = Path("ckpt").resolve(), {"w": jnp.ones(1)}
      checkpointer = ocp.StandardCheckpointer()

      # before
      checkpointer.save(params, path)

      # after
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      assert checkpointer.restore(path, params)["w"].tolist() == [1.0]
tags: [checkpointers]
backgroundTag: checkpoint-saving

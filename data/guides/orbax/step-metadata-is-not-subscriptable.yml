id: step-metadata-is-not-subscriptable
repo: google/orbax
slug: step-metadata-is-not-subscriptable
writtenBy: model
errorMessage: "'StepMetadata' object is not subscriptable"
wordings:
  - "'StepMetadata' object is not iterable"
errorClass: TypeError
documentation: >-
  The code treats the result of a checkpointer's `metadata(path)` as a tree, but since Orbax 0.11.22
  it is a `StepMetadata` that wraps the tree. Loaders written earlier, including those of openpi and
  Gemma, make this mistake.
solutions:
  - cause: The code was written for Orbax 0.11.21 or earlier.
    fix: >-
      Use `checkpointer.metadata(path).item_metadata.tree`. If the line is in a library, update that
      library; unedited, it needs Orbax 0.11.21 at most, with a JAX of the same age.
    install: orbax-checkpoint<=0.11.21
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
      checkpointer.metadata(path)["w"]

      # after
      tree = checkpointer.metadata(path).item_metadata.tree
      assert tree["w"].shape == (2,)
references:
  - https://github.com/google-deepmind/gemma/issues/379
  - https://github.com/brave-eai/dexjoco/issues/23
tags: [installation]
backgroundTag: version-mismatch

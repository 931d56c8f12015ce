id: "49166534af2a"
repo: google/orbax
slug: sharding-passed-to-deserialization
writtenBy: model
errorMessage: "sharding passed to deserialization should be specified, concrete and an instance of `jax.sharding.Sharding`.\
  \ Got {user_sharding}"
symptoms:
  - loading a GPU checkpoint on a CPU without a target fails
  - Orbax does not know where to put the restored arrays
  - cannot open weights trained on another machine
documentation: >-
  Without instructions, Orbax puts each array back on the devices that it was saved from. Those devices are
  not here, so it is left with no placement. This is the usual result of moving a checkpoint from a GPU or
  TPU to a laptop.
solutions:
  - cause: >-
      The checkpoint comes from other devices, and the call does not say where the arrays should go.
    fix: >-
      Use `ocp.StandardCheckpointer().restore(path, target)` with freshly initialised arrays as the target.
      With `PyTreeCheckpointer`, `item=target` is not enough: add `restore_args=ocp.checkpoint_utils.construct_restore_args(target)`.
    sign: You can build the model.
    example: |
      from pathlib import Path

      import jax
      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      # stands in for a checkpoint that was written on a GPU
      record = path / "_sharding"
      record.write_text(record.read_text().replace(str(jax.devices()[0]), "cuda:0"))

      # before
      ocp.PyTreeCheckpointer().restore(path, item=params)

      # after
      restored = checkpointer.restore(path, params)
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: You have no model to use as a target.
    fix: >-
      Map `ocp.RestoreArgs(restore_type=np.ndarray)` over the checkpoint's metadata tree and pass that as
      `restore_args`. The result is a dict of NumPy arrays.
    sign: You only want to look at the weights or convert them.
    example: |
      from pathlib import Path

      import jax
      import jax.numpy as jnp
      import numpy as np
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      # stands in for a checkpoint that was written on a GPU
      record = path / "_sharding"
      record.write_text(record.read_text().replace(str(jax.devices()[0]), "cuda:0"))
      reader = ocp.PyTreeCheckpointer()

      # before
      reader.restore(path)

      # after
      tree = reader.metadata(path).item_metadata.tree
      as_numpy = jax.tree.map(lambda _: ocp.RestoreArgs(restore_type=np.ndarray), tree)
      restored = reader.restore(path, restore_args=as_numpy)
      assert restored["w"].tolist() == [1.0, 2.0]
references:
  - https://github.com/google/orbax/issues/2473
  - https://github.com/google/orbax/issues/646
tags: [serialization]
backgroundTag: checkpoint-restore-mismatch

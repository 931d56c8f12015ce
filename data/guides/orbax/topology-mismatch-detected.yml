id: "0494d945a5b9"
repo: google/orbax
slug: topology-mismatch-detected
writtenBy: model
errorMessage: "Topology mismatch detected. The checkpoint was saved with a different topology than the current\
  \ one. Please provide a target tree with the desired topology to restore."
symptoms:
  - restoring on a different number of GPUs fails
  - checkpoint from a TPU does not load on my laptop
  - restore into an eval_shape target fails on other hardware
documentation: >-
  The target is missing or has no shardings, so Orbax fell back on the saved ones, and this machine lacks
  their devices. A target from `jax.eval_shape` or `nnx.eval_shape` does not say where arrays go.
solutions:
  - cause: The checkpoint was saved on other devices, and the target has no placement.
    fix: >-
      Restore into real arrays, or give each `jax.ShapeDtypeStruct` a `sharding=`. With a manager, `ocp.args.StandardRestore(fallback_sharding=...)`
      works without any target.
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
      abstract = jax.eval_shape(lambda: params)

      # before
      checkpointer.restore(path, abstract)

      # after
      here = jax.sharding.SingleDeviceSharding(jax.devices()[0])
      target = jax.tree.map(lambda x: jax.ShapeDtypeStruct(x.shape, x.dtype, sharding=here), abstract)
      restored = checkpointer.restore(path, target)
      assert restored["w"].tolist() == [1.0, 2.0]
tags: [serialization]
backgroundTag: checkpoint-restore-mismatch

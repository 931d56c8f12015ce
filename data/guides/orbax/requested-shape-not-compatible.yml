id: "e178305de77a"
repo: google/orbax
slug: requested-shape-not-compatible
writtenBy: model
errorMessage: "Requested shape: {global_shape} is not compatible with the stored shape: {t.shape}. Truncating/padding\
  \ is disabled. To enable it, set `strict=False` in `ArrayRestoreArgs` for any array in v0 API or `enable_padding_and_truncation=True`\
  \ in `ArrayOptions.Loading` in v1 API."
compare: shapes
symptoms:
  - Orbax restore fails after changing the model size
  - checkpoint has another vocabulary size than the model
  - weights saved from pmap have an extra axis on loading
documentation: >-
  An array in the restore target has a different shape from the one stored in the checkpoint. The
  suggested `strict=False` truncates the array or pads it with zeros, which hides a wrong model
  setting and is rarely what you want.
solutions:
  - cause: The model was built with other sizes than the one that was saved.
    fix: >-
      Build the restore target with the same sizes as the saved model: its width, vocabulary and number of
      classes. `checkpointer.metadata(path).item_metadata.tree` shows the saved shapes. For a new head,
      restore at the old size and then replace that layer.
    sign: >-
      Both shapes have the same number of axes.
    when: {differ: size}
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
      checkpointer.restore(path, {"w": jnp.zeros(3)})

      # after
      saved = checkpointer.metadata(path).item_metadata.tree
      restored = checkpointer.restore(path, {"w": jnp.zeros(saved["w"].shape)})
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: One side has a leading device axis from `pmap`.
    fix: >-
      Save unreplicated state, `jax.tree.map(lambda x: x[0], state)`. To read a checkpoint that has the
      axis, restore into a replicated target and index it afterwards. Check first that the entries
      are equal: if they are scanned layers or an ensemble, `x[0]` drops all but one, so build the
      model with that axis instead.
    sign: >-
      One shape is the other with one more axis in front.
    when: {shapes: '(*s) ~ (_, *s)'}
    only: {differ: rank}
    example: |
      from pathlib import Path

      import jax
      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      replicated = jax.tree.map(lambda x: jnp.stack([x] * 4), params)
      checkpointer.save(path, replicated)
      checkpointer.wait_until_finished()

      # before
      checkpointer.restore(path, params)

      # after
      restored = jax.tree.map(lambda x: x[0], checkpointer.restore(path, replicated))
      assert restored["w"].tolist() == [1.0, 2.0]
tags: [pytrees]
backgroundTag: checkpoint-restore-mismatch

id: "a4414f47a727"
repo: google/orbax
slug: zarray-file-not-found
writtenBy: model
errorMessage: "File not found: {metadata_path}. In many cases, this results from copying a checkpoint without\
  \ using the `-a` flag."
documentation: >-
  The checkpoint lacks the hidden file `.zarray`, which holds an array's shape and dtype in the
  layout with one folder per array. Shell wildcards and some upload tools leave hidden files out.
solutions:
  - cause: The checkpoint was copied without its hidden files.
    fix: >-
      Copy it again from the original with `cp -a`, `rsync -a` or `tar`, naming the folder itself and not
      `folder/*`.
    example: |
      import logging
      import shutil
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      logging.getLogger("absl").setLevel("ERROR")  # writing this older layout logs a note
      checkpointer = ocp.Checkpointer(ocp.StandardCheckpointHandler(use_ocdbt=False))
      checkpointer.save(path, params)
      copy = path.with_name("copy")

      # before
      shutil.copytree(path, copy, ignore=shutil.ignore_patterns(".*"))
      checkpointer.restore(copy, params)

      # after
      shutil.copytree(path, copy)
      restored = checkpointer.restore(copy, params)
      assert restored["w"].tolist() == [1.0, 2.0]
references:
  - https://github.com/cgarciae/ciclo/issues/12
tags: [checkpoint-files]
backgroundTag: checkpoint-layout

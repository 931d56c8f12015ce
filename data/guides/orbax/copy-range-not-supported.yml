id: copy-range-not-supported
repo: google/orbax
slug: copy-range-not-supported
writtenBy: model
errorMessage: "CopyRange not supported"
errorClass: NotImplementedError
needs: Windows
documentation: >-
  At the end of a save, Orbax has TensorStore merge the parts that each process wrote. With backslashes in the
  paths, TensorStore's comparison of them goes wrong and it refuses the copy.
solutions:
  - cause: Orbax 0.6.0 or older passes Windows paths to TensorStore unchanged.
    fix: >-
      Upgrade `orbax-checkpoint`, whose later releases write these paths with forward slashes, and save again into
      a fresh folder. If it must stay, `ocp.Checkpointer(ocp.PyTreeCheckpointHandler(use_ocdbt=False))` saves a
      folder for each array and has nothing to merge.
    install: orbax-checkpoint>=0.6.1
references:
  - https://github.com/google/orbax/issues/1048
  - https://github.com/google/orbax/commit/682b8d7ed0cf85798ff6266dc331ef8bd6a9dd80
tags: [checkpoint-files]
backgroundTag: checkpoint-saving

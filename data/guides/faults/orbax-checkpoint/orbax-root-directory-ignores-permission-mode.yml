id: orbax-root-directory-ignores-permission-mode
repo: google/orbax
slug: orbax-root-directory-ignores-permission-mode
writtenBy: model
title: CheckpointManager ignores path_permission_mode when it creates the root directory
package: orbax-checkpoint
since: 0.6.3
fixedIn: 0.11.30
documentation: >-
  `CheckpointManager` created its root directory with the default permissions, whatever
  `FileOptions.path_permission_mode` said.
workaround: >-
  Create the directory yourself first, with `os.makedirs(path, mode=0o700)`.
reproduction: |
  import os
  import tempfile

  import orbax.checkpoint as ocp

  os.umask(0o022)
  private = ocp.CheckpointManagerOptions(file_options=ocp.options.FileOptions(path_permission_mode=0o700))
  with tempfile.TemporaryDirectory() as folder:
      ocp.CheckpointManager(f"{folder}/run", options=private).close()
      mode = os.stat(f"{folder}/run").st_mode & 0o777
  assert mode == 0o700, f"the mode is {mode:o}, not 700"
references:
  - https://github.com/google/orbax/commit/008c77a2a902d3d7024d42a5e9bdda94d5e78554
tags: [checkpoint-manager]
backgroundTag: known-bug

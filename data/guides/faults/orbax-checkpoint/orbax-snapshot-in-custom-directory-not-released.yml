id: orbax-snapshot-in-custom-directory-not-released
repo: google/orbax
slug: orbax-snapshot-in-custom-directory-not-released
writtenBy: model
title: wait_for_new_checkpoint never deletes the snapshots in a custom snapshot_dir
package: orbax-checkpoint
since: 0.8.0
fixedIn: 0.11.1
documentation: >-
  `wait_for_new_checkpoint` with a custom `snapshot_dir` never deleted its snapshots, because it looked for them in
  the default directory. They piled up on disk.
workaround: >-
  Leave `snapshot_dir` unset, or delete the step's snapshot yourself after the `with` block.
references:
  - https://github.com/google/orbax/commit/1c981f8792ffb57b9bf394f6e048256eb5598691
tags: [checkpointers]
backgroundTag: known-bug

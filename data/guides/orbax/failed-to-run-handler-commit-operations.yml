id: "078b514b6ec7"
repo: google/orbax
slug: failed-to-run-handler-commit-operations
writtenBy: model
errorMessage: "[process={multihost.process_index()}] Failed to run {len(commit_futures)} Handler Commit operations\
  \ or the Commit callback in background save thread, directory: {directory}"
needs: a script that exits during a save
documentation: >-
  `save` returns once the arrays are copied, and a background thread writes them. That thread failed, so the
  checkpoint stays a `.orbax-checkpoint-tmp` folder and cannot be restored. The traceback under this line
  has the reason.
solutions:
  - cause: The script ended before the save did, or the write itself failed.
    fix: >-
      Call `wait_until_finished()` after the last `save`, or use the checkpointer in a `with` block. That
      fixes "cannot schedule new futures after interpreter shutdown", and raises any other failure
      in your own thread, where you can read it.
references:
  - https://github.com/google/orbax/issues/605
tags: [checkpointers]
backgroundTag: checkpoint-saving

id: orbax-two-async-checkpointers-deadlock
repo: google/orbax
slug: orbax-two-async-checkpointers-deadlock
writtenBy: model
title: Saving hangs when several AsyncCheckpointers run at once on more than one host
package: orbax-checkpoint
since: 0.5.14
fixedIn: 0.5.15
documentation: >-
  In a job with several processes, two `AsyncCheckpointer`s that saved at the same time could block each other. Their
  background threads numbered barriers from one counter, so the processes could wait at different ones.
workaround: >-
  Call `wait_until_finished()` on one checkpointer before you save with the other.
references:
  - https://github.com/google/orbax/commit/bf62bda5bb2507d2eeb2a4e866dbd8ef8c20faca
tags: [checkpointers, distributed]
backgroundTag: known-bug

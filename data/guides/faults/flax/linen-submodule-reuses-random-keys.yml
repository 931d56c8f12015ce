id: linen-submodule-reuses-random-keys
repo: google/flax
slug: linen-submodule-reuses-random-keys
writtenBy: model
title: make_rng in a submodule returns the same key again when its parent is called twice
package: flax
since: 0.3.6
fixedIn: 0.4.0
documentation: >-
  A submodule drew the same random keys again when its parent was called a second time or went through a lifted
  transform, so dropout masks could repeat. The submodule's key counters were lost on the way.
workaround: >-
  Split a key yourself for each call, and pass it to the submodule as an argument.
references:
  - https://github.com/google/flax/pull/1692
tags: [linen, random]
backgroundTag: known-bug

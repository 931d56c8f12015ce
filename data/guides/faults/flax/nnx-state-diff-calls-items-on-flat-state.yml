id: nnx-state-diff-calls-items-on-flat-state
repo: google/flax
slug: nnx-state-diff-calls-items-on-flat-state
writtenBy: model
errorMessage: "'FlatState' object has no attribute 'items'"
errorClass: AttributeError
shared: true
package: flax
since: 0.10.4
fixedIn: 0.12.1
when: {frames: flax/nnx/statelib.py, function: diff}
documentation: >-
  Subtracting one `nnx.State` from another that is not empty, with `-` or `nnx.statelib.diff`, always failed. The
  function treated the flattened state as a dict after it had become a sequence of pairs.
workaround: >-
  Make a dict of each side with `dict(nnx.to_flat_state(state))`, keep the paths that the second lacks, and pass those
  to `nnx.from_flat_state`.
reproduction: |
  from flax import nnx

  biased = nnx.state(nnx.Linear(1, 1, rngs=nnx.Rngs(0)))
  plain = nnx.state(nnx.Linear(1, 1, use_bias=False, rngs=nnx.Rngs(0)))
  assert list(nnx.statelib.diff(biased, plain)) == ["bias"]
references:
  - https://github.com/google/flax/pull/4992
tags: [nnx]
backgroundTag: known-bug

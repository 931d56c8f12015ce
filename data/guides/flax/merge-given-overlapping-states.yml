id: merge-given-overlapping-states
repo: google/flax
slug: merge-given-overlapping-states
writtenBy: model
errorMessage: "'<' not supported between instances of 'VariableState' and 'VariableState'"
errorClass: TypeError
needs: Flax 0.10.5 to 0.10.7
documentation: >-
  Since Flax 0.10.5, `nnx.merge` sorts the entries of all its states by path. When a path occurs twice,
  the sort goes on to compare the variables.
solutions:
  - cause: >-
      Two of the states given to `nnx.merge` hold the same variable.
    fix: >-
      Combine them first: `nnx.merge(graphdef, nnx.merge_state(old, new))`. Where both have a path, the
      later state wins.
references:
  - https://github.com/google/flax/issues/4676
tags: [nnx]
backgroundTag: nnx-graph-and-state

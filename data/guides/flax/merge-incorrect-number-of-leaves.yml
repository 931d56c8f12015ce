id: "1bc2f18734cf"
repo: google/flax
slug: merge-incorrect-number-of-leaves
writtenBy: model
errorMessage: "Incorrect number of leaves, expected {graphdef.num_leaves} leaves, but got {len(leaves)}."
wordings:
  - "Incorrect number of leaves: expected {variables} leaves in the state, got {len(leaves)}"
errorClass: ValueError
documentation: >-
  `nnx.merge` needs one value for each variable that the graph definition records.
solutions:
  - cause: >-
      A part of the state is left out, or comes from a different model.
    fix: >-
      Pass all parts from the split: `nnx.merge(graphdef, params, rest)`. To load only some variables, build
      the model and call `nnx.update(model, params)`. If it got more leaves than expected, two states may
      overlap: join them with `nnx.merge_state` first.
    example: |
      from flax import nnx

      model = nnx.BatchNorm(2, rngs=nnx.Rngs(0))
      graphdef, params, rest = nnx.split(model, nnx.Param, ...)

      # before
      nnx.merge(graphdef, params)

      # after
      assert nnx.merge(graphdef, params, rest).var[...].tolist() == [1.0, 1.0]
references:
  - https://github.com/google/flax/issues/4676
tags: [nnx]
backgroundTag: nnx-graph-and-state

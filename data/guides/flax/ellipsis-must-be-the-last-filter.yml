id: "998de04fb39d"
repo: google/flax
slug: ellipsis-must-be-the-last-filter
writtenBy: model
errorMessage: "`...` or `True` can only be used as the last filters, got {filter_} it at index {i}."
errorClass: ValueError
documentation: >-
  Filters are tried in order, and `...` takes everything that is left, so a filter after it would get
  nothing.
solutions:
  - cause: >-
      `...` comes before another filter.
    fix: >-
      Order them from specific to general: `nnx.split(model, nnx.Param, ...)`.
    example: |
      from flax import nnx

      model = nnx.BatchNorm(2, rngs=nnx.Rngs(0))

      # before
      nnx.split(model, ..., nnx.Param)

      # after
      graphdef, params, rest = nnx.split(model, nnx.Param, ...)
      assert sorted(params) == ["bias", "scale"]
tags: [nnx]
backgroundTag: nnx-graph-and-state

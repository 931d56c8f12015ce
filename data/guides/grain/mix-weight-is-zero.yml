id: "f94c1530f9b8"
repo: google/grain
slug: mix-weight-is-zero
writtenBy: model
errorMessage: "Must specify all non-zero proportions for mixing."
errorClass: ValueError
documentation: >-
  `mix` does not accept a weight of zero as a way to switch a dataset off.
solutions:
  - cause: A configuration disables one source by its weight.
    fix: >-
      Remove that dataset and its weight from both lists. A finite mixture ends as soon as one part would
      run out, so repeat the parts if all their records should be seen.
    example: |
      import grain

      parts = [grain.MapDataset.source([name]).repeat() for name in "abc"]
      weights = [1.0, 0.0, 1.0]

      # before
      ds = grain.MapDataset.mix(parts, weights)

      # after
      ds = grain.MapDataset.mix(
          [part for part, weight in zip(parts, weights) if weight], [w for w in weights if w]
      )
      assert sorted(ds[i] for i in range(4)) == ["a", "a", "c", "c"]
tags: [data-loading]
backgroundTag: value-out-of-range

id: "3d989143490f"
repo: google/grain
slug: batch-after-flat-map
writtenBy: model
errorMessage: "`MapDataset.batch` can not follow `FlatMapMapDataset` because `FlatMapMapDataset` can discard\
  \ elements. Convert `MapDataset` to `IterDataset` with `to_iter_dataset()` before calling `batch`."
errorClass: ValueError
documentation: >-
  `FlatMapMapDataset` reserves `max_fan_out` indices for each input and leaves the unused ones empty.
  A batch of consecutive indices could not be filled from them.
solutions:
  - cause: The split elements are batched by index.
    fix: >-
      Call `.to_iter_dataset()` on the flat-mapped dataset, then batch. One batch may then hold pieces
      of several inputs.
    example: |
      import grain

      class Words(grain.experimental.FlatMapTransform):
          max_fan_out = 3

          def flat_map(self, line):
              return line.split()

      lines = grain.MapDataset.source(["a b c", "d"])
      words = grain.experimental.FlatMapMapDataset(lines, Words())

      # before
      batches = words.batch(2)

      # after
      batches = words.to_iter_dataset().batch(2)
      assert [batch.tolist() for batch in batches] == [["a", "b"], ["c", "d"]]
tags: [data-loading]
backgroundTag: data-pipeline

id: "4b3388215820"
repo: google/grain
slug: flat-map-exceeds-fan-out
writtenBy: model
errorMessage: "The user-provided FlatMapTransform has a split that exceeds specified max fan-out size.\
  \ To address this, you can raise the max fan-out size, but for a max fan-out size >100, performance\
  \ may suffer. Please consider preprocessing your data to keep the max fan-out size reasonable."
errorClass: ValueError
documentation: >-
  To allow indexing, Grain must know beforehand the most pieces that one element can become. `flat_map`
  returned more than the transform's `max_fan_out`.
solutions:
  - cause: An element is longer than the bound allows for.
    fix: >-
      Raise `max_fan_out` to the true maximum, or use `grain.experimental.FlatMapIterDataset`, which needs
      no bound. The latter gives up random access to the pieces.
    example: |
      import grain

      class Words(grain.experimental.FlatMapTransform):
          max_fan_out = 2

          def flat_map(self, line):
              return line.split()

      lines = grain.MapDataset.source(["a b c", "d"])

      # before
      list(grain.experimental.FlatMapMapDataset(lines, Words()))

      # after
      words = grain.experimental.FlatMapIterDataset(lines.to_iter_dataset(), Words())
      assert list(words) == ["a", "b", "c", "d"]
tags: [data-loading]

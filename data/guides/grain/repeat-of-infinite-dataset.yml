id: "37744588533c"
repo: google/grain
slug: repeat-of-infinite-dataset
writtenBy: model
errorMessage: "Repeating already infinite dataset {parent} does nothing."
errorClass: ValueError
documentation: >-
  `repeat()` without a count makes a dataset endless, and Grain refuses to repeat one that has no end.
solutions:
  - cause: Two places in the pipeline call `repeat`.
    fix: >-
      Keep one of the calls. To get a fixed number of epochs, put the count in the first and delete the
      second.
    example: |
      import grain

      ds = grain.MapDataset.range(2)

      # before
      epochs = ds.repeat().repeat(3)

      # after
      epochs = ds.repeat(3)
      assert list(epochs) == [0, 1, 0, 1, 0, 1]
tags: [data-loading]

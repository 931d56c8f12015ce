id: "5ae5a349d362"
repo: google/grain
slug: concatenate-infinite-dataset
writtenBy: model
errorMessage: "Cannot concatenate infinite datasets. {parents[i]} is infinite."
errorClass: ValueError
documentation: >-
  Concatenation reads each dataset to its end before the next begins. One of the parts repeats forever.
solutions:
  - cause: The parts are repeated before they are joined.
    fix: >-
      Concatenate the finite datasets and repeat the result. To draw from endless datasets in turn, use
      `grain.MapDataset.mix`.
    example: |
      import grain

      a, b = grain.MapDataset.source([1, 2]), grain.MapDataset.source([9])

      # before
      ds = grain.MapDataset.concatenate([a.repeat(), b.repeat()])

      # after
      ds = grain.MapDataset.concatenate([a, b]).repeat()
      assert [ds[i] for i in range(6)] == [1, 2, 9, 1, 2, 9]
tags: [data-loading]
backgroundTag: data-pipeline

id: iter-dataset-has-no-length
repo: google/grain
slug: iter-dataset-has-no-length
writtenBy: model
errorMessage: "object of type '{kind}IterDataset' has no len()"
errorClass: TypeError
documentation: >-
  Filtering and packing make the number of elements unknown until they are read, so no `IterDataset` reports
  a length.
solutions:
  - cause: The steps of an epoch are counted after `to_iter_dataset()`.
    fix: >-
      Take `len` of the `MapDataset` before converting it. After a `filter` that length still counts the
      rejected elements; the true number takes one pass, `sum(1 for _ in ds)`.
    example: |
      import grain

      batches = grain.MapDataset.range(10).batch(4)
      ds = batches.to_iter_dataset()

      # before
      steps = len(ds)

      # after
      steps = len(batches)
      assert steps == sum(1 for _ in ds) == 3
tags: [data-loading]
backgroundTag: data-pipeline

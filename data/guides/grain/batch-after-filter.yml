id: "6532df5238da"
repo: google/grain
slug: batch-after-filter
writtenBy: model
errorMessage: "`MapDataset.batch` can not follow `MapDataset.filter` because `filter` can discard elements.\
  \ Convert `MapDataset` to `IterDataset` with `to_iter_dataset()` before calling `batch`."
errorClass: ValueError
documentation: >-
  A filtered `MapDataset` keeps its length and holds `None` where an element was rejected. Batches are
  cut by index, so they would include those gaps.
solutions:
  - cause: >-
      `batch` follows `filter` on a dataset with random access.
    fix: >-
      Insert `.to_iter_dataset()` before `.batch(...)`; iteration skips the gaps. The result has no length
      and no indexing, so shuffle and slice before it.
    example: |
      import grain

      ds = grain.MapDataset.range(8).filter(lambda x: x % 2 == 0)

      # before
      batches = ds.batch(2)

      # after
      batches = ds.to_iter_dataset().batch(2)
      assert [batch.tolist() for batch in batches] == [[0, 2], [4, 6]]
tags: [data-loading]
backgroundTag: data-pipeline

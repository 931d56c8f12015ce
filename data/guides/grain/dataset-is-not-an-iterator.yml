id: dataset-is-not-an-iterator
repo: google/grain
slug: dataset-is-not-an-iterator
writtenBy: model
errorMessage: "'{kind}IterDataset' object is not an iterator"
wordings:
  - "'{kind}MapDataset' object is not an iterator"
errorClass: TypeError
documentation: >-
  A Grain dataset describes a pipeline and holds no position, also after `to_iter_dataset()`. The position
  lives in the iterator that `iter` makes from it.
solutions:
  - cause: >-
      `next` is called on the dataset.
    fix: >-
      Create `it = iter(ds)` once, outside the training loop, and call `next(it)`. Writing `next(iter(ds))`
      in the loop restarts the pipeline and yields the first batch each time.
    example: |
      import grain

      ds = grain.MapDataset.range(6).to_iter_dataset()

      # before
      next(ds)

      # after
      it = iter(ds)
      assert [next(it), next(it)] == [0, 1]
references:
  - https://github.com/google/grain/issues/640
tags: [data-loading]
backgroundTag: data-pipeline

id: "d482860eb663"
repo: google/grain
slug: checkpoint-index-out-of-range
writtenBy: model
errorMessage: "Checkpoint `next_index` {self._next_returned_index} is out of range for dataset of length\
  \ {self._dataset_length}."
errorClass: IndexError
documentation: >-
  The state of a dataset's iterator is an index into the pipeline that produced it. The present pipeline
  ends before that index.
solutions:
  - cause: The dataset has become shorter, through fewer repeats, a larger batch or more shards.
    fix: >-
      Build the pipeline exactly as in the saved run before calling `set_state`. Only the range is checked
      here, so a changed pipeline that is long enough resumes at the wrong place without an error.
    example: |
      import grain

      ds = grain.MapDataset.range(3)
      first = iter(ds.repeat(2))
      for _ in range(4):
          next(first)

      # before
      iter(ds).set_state(first.get_state())

      # after
      second = iter(ds.repeat(2))
      second.set_state(first.get_state())
      assert list(second) == [1, 2]
tags: [data-loading, checkpoints]
backgroundTag: data-pipeline

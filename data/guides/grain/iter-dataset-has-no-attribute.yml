id: iter-dataset-has-no-attribute
repo: google/grain
slug: iter-dataset-has-no-attribute
writtenBy: model
errorMessage: "'{kind}IterDataset' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  An `IterDataset` can only be read from front to back. Methods that need random access belong to `MapDataset`,
  and those that concern progress belong to the iterator.
solutions:
  - cause: A global `shuffle` or a `slice` comes after `to_iter_dataset()`.
    fix: >-
      Move it ahead of the conversion. For a source that is only a stream, `grain.experimental.WindowShuffleIterDataset`
      mixes elements within a window, which is a weaker shuffle.
    sign: The missing method is `shuffle` or `slice`.
    when: {value: name, holds: [shuffle, slice]}
    example: |
      import grain

      ds = grain.MapDataset.range(10)

      # before
      shuffled = ds.to_iter_dataset().shuffle(seed=0)

      # after
      shuffled = ds.shuffle(seed=0).to_iter_dataset()
      assert sorted(shuffled) == list(range(10)) != list(shuffled)
  - cause: The dataset is checkpointed in place of its iterator.
    fix: >-
      Call `get_state` and `set_state` on the very iterator that training reads from. A second `iter(ds)`
      stands at the beginning.
    sign: The missing method gets or sets a state.
    when: {value: name, holds: [get_state, set_state]}
    example: |
      import grain

      ds = grain.MapDataset.range(6).to_iter_dataset()
      it = iter(ds)
      next(it)

      # before
      state = ds.get_state()

      # after
      state = it.get_state()
      resumed = iter(ds)
      resumed.set_state(state)
      assert next(resumed) == 1
references:
  - https://github.com/google/grain/issues/640
tags: [data-loading, checkpoints]
backgroundTag: data-pipeline

id: map-dataset-has-no-attribute
repo: google/grain
slug: map-dataset-has-no-attribute
writtenBy: model
errorMessage: "'{kind}MapDataset' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  The class in the message is the last step of a `MapDataset` pipeline. It has fewer methods than a `tf.data.Dataset`,
  and none for prefetching in other processes.
solutions:
  - cause: A method of `tf.data` is used.
    fix: >-
      Slice the dataset: `ds[:n]` for `take`, `ds[n:]` for `skip` and `ds[index::count]` for `shard`.
      In place of `as_numpy_iterator`, loop over it directly.
    sign: The name is `take`, `skip`, `shard` or `as_numpy_iterator`.
    when: {value: name, holds: [take, skip, shard, as_numpy_iterator]}
    example: |
      import grain

      ds = grain.MapDataset.range(6)

      # before
      ds.take(2)

      # after
      assert list(ds[:2]) == [0, 1]
      assert list(ds[1::2]) == [1, 3, 5]
  - cause: Prefetching is requested before the conversion to an `IterDataset`.
    fix: >-
      Call `.to_iter_dataset()`, which reads ahead in threads, and add `.mp_prefetch(...)` after it if
      you need processes.
    sign: The name is `mp_prefetch` or `prefetch`.
    when: {value: name, holds: [mp_prefetch, prefetch]}
    example: |
      import grain

      ds = grain.MapDataset.range(3)

      # before
      ds.mp_prefetch(grain.MultiprocessingOptions(num_workers=1))

      # after
      prefetched = ds.to_iter_dataset().mp_prefetch(grain.MultiprocessingOptions(num_workers=1))
      assert list(prefetched) == [0, 1, 2]
tags: [data-loading]
backgroundTag: data-pipeline

id: "0706b4d2bb98"
repo: google/grain
slug: loader-has-no-shard-options
writtenBy: model
errorMessage: "No shard options were provided to the DataLoader. Please pass shard options to the DataLoader.\
  \ Previously sharding was handled by the Sampler but going forward sharding will be handled by the DataLoader\
  \ for greater flexibility."
errorClass: ValueError
documentation: >-
  A `DataLoader` must know which part of the data belongs to this process. It can borrow that setting
  from Grain's own samplers, but yours does not carry one.
solutions:
  - cause: A custom sampler is used without `shard_options`.
    fix: >-
      Give the loader `shard_options=grain.sharding.NoSharding()` for a single process, or `grain.sharding.ShardByJaxProcess()`
      for several. With `NoSharding` on several hosts, each would read all the records.
    example: |
      import grain

      class Backwards:
          def __len__(self):
              return 3

          def __getitem__(self, index):
              if index >= 3:
                  raise IndexError(index)
              return grain.RecordMetadata(index=index, record_key=2 - index)

      # before
      loader = grain.DataLoader(data_source=["a", "b", "c"], sampler=Backwards())

      # after
      loader = grain.DataLoader(
          data_source=["a", "b", "c"], sampler=Backwards(), shard_options=grain.sharding.NoSharding()
      )
      assert list(loader) == ["c", "b", "a"]
tags: [data-loading]
backgroundTag: missing-argument

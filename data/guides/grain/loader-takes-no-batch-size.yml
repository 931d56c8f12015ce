id: loader-takes-no-batch-size
repo: google/grain
slug: loader-takes-no-batch-size
writtenBy: model
errorMessage: "DataLoader.__init__() got an unexpected keyword argument '{name}'"
errorClass: TypeError
shared: true
documentation: >-
  Grain's `DataLoader` shares only its name with PyTorch's. The order comes from a sampler, batching is
  one of the `operations`, and processes are set by `worker_count`.
solutions:
  - cause: The loader is given `batch_size`, `shuffle` or `num_workers`.
    fix: >-
      Use `grain.load(source, batch_size=..., shuffle=True, seed=..., num_epochs=1)`, which assembles
      those parts. Without `num_epochs` it repeats forever.
    example: |
      import grain

      source = list(range(4))

      # before
      loader = grain.DataLoader(data_source=source, batch_size=2)

      # after
      loader = grain.load(source, batch_size=2, num_epochs=1)
      assert [batch.tolist() for batch in loader] == [[0, 1], [2, 3]]
tags: [data-loading]
backgroundTag: invalid-option

id: "4dbb256cc25f"
repo: google/grain
slug: checkpoint-data-source-differs
writtenBy: model
errorMessage: "DataSource in checkpoint does not match datasource in dataloader.\ndata source in checkpoint:\
  \ {state[_DATA_SOURCE]}\ndata source in dataloader: {_data_source}\nGrain uses `repr(data_source)` to\
  \ validate the source, so you may need to implement a custom `__repr__`."
errorClass: ValueError
documentation: >-
  A loader's checkpoint stores positions, which are only meaningful for the same records. Grain tests
  this by comparing the saved `repr` of the source with the present one.
solutions:
  - cause: The source has Python's default `repr`, which includes its memory address.
    fix: >-
      Define a `__repr__` that names the data and is equal in every run. A checkpoint saved earlier still
      holds the old text: if the data is unchanged, overwrite its `"data_source"` entry in the JSON state.
    sign: The two descriptions contain `object at 0x`.
    when: {text: object at}
    example: |
      import grain

      class Squares:
          def __len__(self):
              return 5

          def __getitem__(self, index):
              return index**2

      def start(source):
          sampler = grain.samplers.IndexSampler(5, num_epochs=1)
          return iter(grain.DataLoader(data_source=source, sampler=sampler))

      # before
      first, second = start(Squares()), start(Squares())
      second.set_state(first.get_state())

      # after
      class NamedSquares(Squares):
          def __repr__(self):
              return "Squares(5)"

      first, second = start(NamedSquares()), start(NamedSquares())
      next(first), next(first)
      second.set_state(first.get_state())
      assert list(second) == [4, 9, 16]
  - cause: The source has really changed.
    fix: >-
      Rebuild it as it was when the checkpoint was written. To go on with new data, restore the model
      only and start a new iterator.
    sign: The descriptions differ in their files or sizes.
    example: |
      import grain

      def start(stop):
          source = grain.sources.RangeDataSource(0, stop, 1)
          sampler = grain.samplers.IndexSampler(3, num_epochs=1)
          return iter(grain.DataLoader(data_source=source, sampler=sampler))

      first = start(3)
      next(first)

      # before
      start(4).set_state(first.get_state())

      # after
      second = start(3)
      second.set_state(first.get_state())
      assert list(second) == [1, 2]
tags: [data-loading, checkpoints]
backgroundTag: data-pipeline

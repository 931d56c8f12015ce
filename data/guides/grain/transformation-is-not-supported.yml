id: "86709a2f3b19"
repo: google/grain
slug: transformation-is-not-supported
writtenBy: model
errorMessage: "Transformation type: {transformation} is not supported."
errorClass: NotImplementedError
documentation: >-
  `apply` chooses between mapping, filtering and batching by the class of each transformation. A bare
  function, or a class that was not instantiated, does not say which is meant.
solutions:
  - cause: A plain function is in the list.
    fix: >-
      Call `ds.map(fn)` or `ds.filter(fn)` directly, or put an instance of a `grain.transforms.Map` subclass
      in the list.
    example: |
      import grain

      ds = grain.MapDataset.range(3)

      # before
      doubled = ds.apply([lambda x: 2 * x])

      # after
      class Double(grain.transforms.Map):
          def map(self, x):
              return 2 * x

      assert list(ds.apply([Double()])) == [0, 2, 4]
tags: [data-loading]

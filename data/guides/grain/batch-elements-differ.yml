id: "7de62a960ae6"
repo: google/grain
slug: batch-elements-differ
writtenBy: model
errorMessage: "Expected all input elements to have the same structure but got:\n{values}"
errorClass: ValueError
documentation: >-
  Batching stacks the elements leaf by leaf with NumPy, so they need the same keys and the same shape
  under each key. Grain's summary of the elements says little; the chained error above it tells what differed.
solutions:
  - cause: Sequences or images have different sizes.
    fix: >-
      Pad, crop or resize each element in a `map` before `batch`. Keep a mask or the true length, so that
      the loss can ignore the padding.
    sign: The earlier error says that the arrays must have the same shape.
    when: {paste: must have the same shape}
    example: |
      import grain
      import numpy as np

      ds = grain.MapDataset.source([np.array([1, 2, 3]), np.array([4])])

      # before
      ds.batch(2)[0]

      # after
      def pad(x):
          return {"tokens": np.pad(x, (0, 3 - len(x))), "length": len(x)}

      batch = ds.map(pad).batch(2)[0]
      assert batch["tokens"].tolist() == [[1, 2, 3], [4, 0, 0]]
      assert batch["length"].tolist() == [3, 1]
  - cause: Some records have keys that others lack.
    fix: Map each record to the same set of keys, dropping those that you do not train on.
    sign: The earlier error compares the keys of two dicts.
    example: |
      import grain

      ds = grain.MapDataset.source([{"x": 1, "note": "checked"}, {"x": 2}])

      # before
      ds.batch(2)[0]

      # after
      batch = ds.map(lambda record: {"x": record["x"]}).batch(2)[0]
      assert batch["x"].tolist() == [1, 2]
  - cause: A feature is a Python list, whose items are batched one by one.
    fix: >-
      Turn it into a NumPy array of fixed length first. Lists of equal length raise nothing, but give
      a list of columns in place of one array.
    sign: The feature comes straight from a tokenizer or from JSON.
    example: |
      import grain
      import numpy as np

      ds = grain.MapDataset.source([[1, 2, 3], [4]])

      # before
      ds.batch(2)[0]

      # after
      batch = ds.map(lambda x: np.pad(x, (0, 3 - len(x)))).batch(2)[0]
      assert batch.tolist() == [[1, 2, 3], [4, 0, 0]]
tags: [data-loading]
backgroundTag: shape-mismatch

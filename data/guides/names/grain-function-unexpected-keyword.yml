id: grain-function-unexpected-keyword
repo: google/grain
slug: grain-function-unexpected-keyword
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  A Grain class or method lacks this parameter in the installed release. The packing datasets in
  `grain.experimental` gain and lose options even between patch releases.
solutions:
  - cause: >-
      The pipeline was written against another release of Grain.
    fix: >-
      Drop or rename the option as your Grain's signature requires, or paste the traceback to find a release
      that has it. `FirstFitPackIterDataset` takes `seed` only from 0.2.11, and `ConcatThenSplitIterDataset`
      had `packed_elements_go_first` only in 0.2.5. Check the packed output after dropping one.
    example: |
      import grain
      import numpy as np

      rows = grain.MapDataset.source([{"x": np.array([1, 2, 3])}, {"x": np.array([4, 5, 6])}]).to_iter_dataset()

      # before
      grain.experimental.ConcatThenSplitIterDataset(rows, length_struct={"x": 4}, packed_elements_go_first=True)

      # after
      packed = grain.experimental.ConcatThenSplitIterDataset(rows, length_struct={"x": 4})
      assert [row["x"].tolist() for row in packed] == [[1, 2, 3, 4], [5, 6, 0, 0]]
tags: [data-loading]
backgroundTag: missing-name

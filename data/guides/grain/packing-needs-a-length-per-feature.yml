id: "276b1a911131"
repo: google/grain
slug: packing-needs-a-length-per-feature
writtenBy: model
errorMessage: "Parent element has structure {element_spec} but target sequence length is {self._config.length_struct}.\
  \ There must be a sequence length for each feature."
errorClass: ValueError
documentation: >-
  `ConcatThenSplitIterDataset` packs every feature of an element, and `length_struct` must have exactly
  the element's keys. The message shows the two side by side.
solutions:
  - cause: The elements still have a field that is not to be packed, such as the raw text.
    fix: >-
      Select the packed features in a `map` first, or add a length for each further sequence.
    example: |
      import grain
      import numpy as np

      ds = grain.MapDataset.source([{"tokens": np.arange(1, 5), "text": "a b c d"}]).to_iter_dataset()

      def pack(ds):
          return list(grain.experimental.ConcatThenSplitIterDataset(ds, length_struct={"tokens": 2}))

      # before
      rows = pack(ds)

      # after
      rows = pack(ds.map(lambda x: {"tokens": x["tokens"]}))
      assert [row["tokens"].tolist() for row in rows] == [[1, 2], [3, 4]]
tags: [data-loading]

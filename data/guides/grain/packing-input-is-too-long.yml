id: "c89f4f740ae2"
repo: google/grain
slug: packing-input-is-too-long
writtenBy: model
errorMessage: "Inputs to PackedBatch must be truncated to max length. Exceeds: (feature_path, feature_length,\
  \ max_length) = {details}"
errorClass: ValueError
documentation: >-
  First-fit packing places each example whole into a row, and never cuts one. The message lists every
  feature that is too long, with its length and the row's.
solutions:
  - cause: An example is longer than its entry in `length_struct`.
    fix: >-
      Truncate the feature in a `map` before packing, which discards its tail. To keep all tokens, use
      `grain.experimental.ConcatThenSplitIterDataset`, which continues an example in the next row.
    example: |
      import grain
      import numpy as np

      ds = grain.MapDataset.source([{"tokens": np.arange(1, 7)}]).to_iter_dataset()

      def pack(ds):
          return list(grain.experimental.FirstFitPackIterDataset(
              ds, length_struct={"tokens": 4}, num_packing_bins=1
          ))

      # before
      rows = pack(ds)

      # after
      rows = pack(ds.map(lambda x: {"tokens": x["tokens"][:4]}))
      assert rows[0]["tokens"].tolist() == [1, 2, 3, 4]
tags: [data-loading]

id: "a38f6cba791b"
repo: google/grain
slug: shuffle-seed-out-of-range
writtenBy: model
errorMessage: "Seed must be an integer between 0 and 2**32-1 (got seed={seed})."
errorClass: ValueError
documentation: >-
  The seed of `shuffle` must fit an unsigned 32-bit integer.
solutions:
  - cause: The seed is negative or too large, as from `time.time_ns()` or `hash`.
    fix: >-
      Reduce it with `seed % 2**32`. Record the value, and use the same one on every host that takes a
      slice of the shuffled data, or their slices will overlap.
    example: |
      import grain

      ds = grain.MapDataset.range(10)
      seed = 1_700_000_000_000

      # before
      shuffled = ds.shuffle(seed)

      # after
      shuffled = ds.shuffle(seed % 2**32)
      assert sorted(shuffled) == list(range(10)) != list(shuffled)
tags: [data-loading]

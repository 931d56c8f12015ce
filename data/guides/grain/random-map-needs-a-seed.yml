id: "0ae2417380f9"
repo: google/grain
slug: random-map-needs-a-seed
writtenBy: model
errorMessage: "`random_map` requires a seed. Please either provide it with `ds.seed(seed)` before any\
  \ random transformations or pass it directly with `ds.random_map(transform, seed=seed)`."
errorClass: ValueError
documentation: >-
  `random_map` gives your function a NumPy generator made from a seed and the element's index. A seed
  passed to an earlier `shuffle` applies to that shuffle alone.
solutions:
  - cause: The pipeline has no seed for its random transformations.
    fix: >-
      Call `.seed(0)` right after the source, which serves every later random step, or pass `seed=` to
      `random_map`.
    example: |
      import grain

      def jitter(x, rng):
          return x + rng.uniform(0.1, 0.4)

      ds = grain.MapDataset.range(4)

      # before
      noisy = ds.shuffle(seed=0).random_map(jitter)

      # after
      noisy = ds.seed(0).shuffle().random_map(jitter)
      assert sorted(int(x) for x in noisy) == [0, 1, 2, 3]
      assert list(noisy) == list(noisy)
tags: [data-loading]
backgroundTag: missing-argument

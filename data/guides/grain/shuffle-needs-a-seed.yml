id: "e5bc5b5c5975"
repo: google/grain
slug: shuffle-needs-a-seed
writtenBy: model
errorMessage: "`shuffle` requires a seed. Please provide it with `ds.seed(seed)`"
errorClass: ValueError
documentation: >-
  Grain derives the shuffled order from a seed so that a pipeline can be replayed, and it never picks
  one for you.
solutions:
  - cause: No seed is set before `shuffle`.
    fix: >-
      Write `ds.shuffle(seed=0)`, or call `ds.seed(0)` earlier in the chain and keep its result. With
      `.repeat()` after the shuffle, one seed gives a new order in every epoch.
    example: |
      import grain

      ds = grain.MapDataset.range(10)

      # before
      shuffled = ds.shuffle()

      # after
      order = list(ds.shuffle(seed=0).repeat(2))
      assert sorted(order[:10]) == sorted(order[10:]) == list(range(10))
      assert order[:10] != order[10:]
tags: [data-loading]

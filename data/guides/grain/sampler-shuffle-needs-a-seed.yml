id: "ea32cf196161"
repo: google/grain
slug: sampler-shuffle-needs-a-seed
writtenBy: model
errorMessage: "Shuffling requires specifying a seed."
errorClass: ValueError
shared: true
documentation: >-
  `IndexSampler` computes its permutation from `seed`, whose default is `None`. `grain.load` builds such
  a sampler and has the same requirement.
solutions:
  - cause: >-
      `shuffle=True` is given without `seed`.
    fix: >-
      Add an integer `seed`. Keep it the same when you resume, since it is part of what a checkpoint of
      the loader is compared with.
    example: |
      import grain

      # before
      sampler = grain.samplers.IndexSampler(5, shuffle=True)

      # after
      sampler = grain.samplers.IndexSampler(5, shuffle=True, seed=0)
      assert sorted(sampler[i].record_key for i in range(5)) == [0, 1, 2, 3, 4]
tags: [data-loading]
backgroundTag: missing-argument

id: grain-has-no-attribute
repo: google/grain
slug: grain-has-no-attribute
writtenBy: model
errorMessage: "module 'grain' has no attribute '{name}'"
wordings:
  - "cannot import name '{name}' from 'grain'"
errorClass: AttributeError
documentation: >-
  Grain has two layouts of its API: the flat `grain.python`, and `grain` with submodules such as `samplers`,
  `sharding`, `sources` and `transforms`. Examples call either of them `grain`.
solutions:
  - cause: The code was written for `import grain.python as grain`.
    fix: >-
      Use that import, or the name's place in the other layout: `grain.samplers.IndexSampler`, `grain.sharding.NoSharding`,
      `grain.sources.ArrayRecordDataSource`, `grain.transforms.Batch`, and `grain.transforms.Map` for
      `MapTransform`.
    example: |
      import grain

      # before
      sampler = grain.IndexSampler(3)

      # after
      sampler = grain.samplers.IndexSampler(3)
      assert sampler[2].record_key == 2
tags: [data-loading]
backgroundTag: data-pipeline

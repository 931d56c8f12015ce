id: grain-has-no-attribute
repo: google/grain
slug: grain-has-no-attribute
writtenBy: model
errorMessage: "module 'grain' has no attribute '{name}'"
wordings:
  - "module 'grain.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'grain'"
  - "cannot import name '{name}' from 'grain.{submodule}'"
  - "No module named 'grain.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed Grain lacks this name or module. It has two layouts of its API: the flat `grain.python`, and
  since 0.2.6 `grain` with submodules such as `samplers`, `sharding`, `sources` and `transforms`. Examples
  call either of them `grain`.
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
  - cause: >-
      The submodule, or the name in it, belongs to another release or to the other layout.
    fix: >-
      Paste the error to see where each release of Grain keeps it. The old `python_experimental` module, for
      one, has given way to `grain.experimental`, and `MapDataset` and `IterDataset` are at the top level.
    sign: The message quotes a path below `grain`.
    when: {text: "'grain.*"}
tags: [data-loading]
backgroundTag: data-pipeline

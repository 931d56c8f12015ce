id: "cfd3cb06f0bf"
repo: google/grain
slug: sampler-epochs-must-be-positive
writtenBy: model
errorMessage: "Invalid number of epochs in Index Sampler.Got {num_epochs} epochs, but number of epochs\
  \ must be greater than 0."
errorClass: ValueError
documentation: >-
  `num_epochs` of an `IndexSampler` is a positive count, or `None` for no end. Zero and negative numbers
  have no special meaning.
solutions:
  - cause: >-
      `-1` or `0` is meant as forever.
    fix: Pass `num_epochs=None`, and stop the training loop by its own step count.
    example: |
      import grain

      # before
      sampler = grain.samplers.IndexSampler(3, num_epochs=-1)

      # after
      sampler = grain.samplers.IndexSampler(3, num_epochs=None)
      assert [sampler[i].record_key for i in range(7)] == [0, 1, 2, 0, 1, 2, 0]
tags: [data-loading]

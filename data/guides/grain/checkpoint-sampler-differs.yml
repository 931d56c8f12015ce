id: "017ba1a8a04b"
repo: google/grain
slug: checkpoint-sampler-differs
writtenBy: model
errorMessage: "Sampler in checkpoint does not match dataloader sampler.\nsampler in checkpoint: {state[_SAMPLER]}\n\
  sampler in dataloader: {repr(self._sampler)}\nGrain uses `repr(sampler)` to validate the sampler, so\
  \ you may need to implement a custom `__repr__`."
errorClass: ValueError
documentation: >-
  The `repr` of the sampler is saved with a loader's state and must match on restoring. For `IndexSampler`
  it covers the number of records, sharding, shuffling, the number of epochs and the seed.
solutions:
  - cause: A setting of the sampler changed between the runs.
    fix: >-
      Restore the value shown after `sampler in checkpoint`. Use `num_epochs=None` from the start if you
      may want to train for longer, and give a sampler class of your own a `__repr__` without its address.
    example: |
      import grain

      def start(seed):
          sampler = grain.samplers.IndexSampler(6, shuffle=True, num_epochs=1, seed=seed)
          return iter(grain.DataLoader(data_source=list("abcdef"), sampler=sampler))

      first = start(seed=0)
      seen = [next(first), next(first)]

      # before
      start(seed=1).set_state(first.get_state())

      # after
      second = start(seed=0)
      second.set_state(first.get_state())
      assert sorted(seen + list(second)) == list("abcdef")
tags: [data-loading, checkpoints]
backgroundTag: data-pipeline

id: "95d34ba7bbb7"
repo: google/grain
slug: checkpoint-worker-count-differs
writtenBy: model
errorMessage: "Worker count in checkpoint does not match dataloader worker count.\nworker count in checkpoint:\
  \ {state[_WORKER_COUNT]}\nworker count in dataloader: {expected_worker_count}"
errorClass: ValueError
documentation: >-
  A `DataLoader` saves one position for each worker process. Those positions cannot be dealt out again
  to another number of workers.
solutions:
  - cause: >-
      `worker_count` differs from that of the saved run.
    fix: >-
      Set it to the checkpoint's number. Avoid `worker_count=None` in runs that you will resume, as it
      follows the machine's CPU count.
    example: |
      import grain

      def start(workers):
          sampler = grain.samplers.IndexSampler(4, num_epochs=1)
          return iter(grain.DataLoader(data_source=list("abcd"), sampler=sampler, worker_count=workers))

      first = start(workers=0)
      next(first)

      # before
      start(workers=2).set_state(first.get_state())

      # after
      second = start(workers=0)
      second.set_state(first.get_state())
      assert list(second) == ["b", "c", "d"]
tags: [data-loading, checkpoints]
backgroundTag: data-pipeline

id: pipeline-cannot-be-pickled
repo: google/grain
slug: pipeline-cannot-be-pickled
writtenBy: model
errorMessage: "cannot pickle '{type}' object"
errorClass: TypeError
needsEvidence: true
documentation: >-
  With worker processes, Grain pickles the source and every transformation to send them across. Lambdas
  are fine, but locks, database connections and similar handles cannot be copied.
solutions:
  - cause: The source holds a handle that was opened in its constructor.
    fix: >-
      Leave the handle out in `__getstate__` and create it again in `__setstate__`, so that each worker
      has its own. Running without workers also avoids the pickling.
    sign: The traceback passes through the code that starts Grain's workers.
    when: {frames: grain, paste: cloudpickle}
    example: |
      import threading
      import grain

      class Source:
          def __init__(self):
              self.lock = threading.Lock()

          def __len__(self):
              return 3

          def __getitem__(self, index):
              with self.lock:
                  return 10 * index

      def read(source):
          ds = grain.MapDataset.source(source)
          return list(ds.to_iter_dataset().mp_prefetch(grain.MultiprocessingOptions(num_workers=1)))

      # before
      read(Source())

      # after
      class PicklableSource(Source):
          def __getstate__(self):
              return {**self.__dict__, "lock": None}

          def __setstate__(self, state):
              self.__dict__.update(state, lock=threading.Lock())

      assert read(PicklableSource()) == [0, 10, 20]
tags: [data-loading]
backgroundTag: data-pipeline

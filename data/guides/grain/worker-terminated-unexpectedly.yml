id: "43b2151c0e0c"
repo: google/grain
slug: worker-terminated-unexpectedly
writtenBy: model
errorMessage: "Worker process was terminated unexpectedly with exit code {exitcode}. Search the logs above\
  \ for the source of the crash."
wordings:
  - "Grain worker process {index} was terminated unexpectedly with exit code {exitcode}. Search the logs\
    \ above for the source of the crash."
errorClass: RuntimeError
documentation: >-
  A worker process ended without sending an element or an exception. A negative exit code is the number
  of the signal that killed it; with a positive one, look for the worker's own traceback earlier in the
  output.
solutions:
  - cause: >-
      The script starts its workers at the top level, and each worker imports the script again.
    fix: >-
      Move the code that iterates over the data under `if __name__ == "__main__":`. Grain starts workers
      by spawning, on Linux too.
    sign: The exit code is 1, and an earlier error speaks of the bootstrapping phase.
    when: {paste: bootstrapping phase}
  - cause: >-
      The worker was killed from outside, which is what the system does when memory runs out.
    fix: >-
      Lower the number of workers and the `prefetch_buffer_size` of `grain.ReadOptions`. Each worker has
      its own copy of the source and its own buffer, of 500 elements by default, and after `batch` these
      are whole batches.
    sign: The exit code is -9.
    when: {text: exit code -9}
  - cause: Native code in the source or a transformation crashes on a record.
    fix: >-
      Run with no workers under `python -X faulthandler` to see the line, then repair or skip the record.
      The crash then ends the main process, so do this in a short script.
    sign: The pipeline always dies at the same record.
    example: |
      import os
      import grain

      def decode(record):
          if record == "corrupt":
              os._exit(3)  # Stands for a decoder that ends the process.
          return record.upper()

      def read(ds):
          return list(ds.to_iter_dataset().mp_prefetch(grain.MultiprocessingOptions(num_workers=1)))

      records = grain.MapDataset.source(["a", "corrupt", "b"])

      # before
      read(records.map(decode))

      # after
      assert read(records.filter(lambda record: record != "corrupt").map(decode)) == ["A", "B"]
tags: [data-loading]
backgroundTag: data-pipeline

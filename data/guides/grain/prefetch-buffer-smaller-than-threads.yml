id: "1d2157ecf44f"
repo: google/grain
slug: prefetch-buffer-smaller-than-threads
writtenBy: model
errorMessage: "prefetch_buffer_size={self.prefetch_buffer_size} is smaller than num_threads={self.num_threads}.\
  \ This will limit the number of threads that can actually be used in parallel to {self.prefetch_buffer_size},\
  \ potentially hurting performance. Please set prefetch_buffer_size >= num_threads. This warning may\
  \ become an error in the future."
documentation: >-
  Each reading thread works on one slot of the prefetch buffer, so threads beyond the buffer's size stay
  idle. The warning concerns speed only.
solutions:
  - cause: The buffer was made small while `num_threads` kept its default of 16.
    fix: >-
      Lower `num_threads` to the buffer's size. For data that is already in memory, set both to 0 to read
      without threads.
    example: |
      import grain

      ds = grain.MapDataset.range(3)

      # before
      options = grain.ReadOptions(prefetch_buffer_size=4)

      # after
      options = grain.ReadOptions(num_threads=4, prefetch_buffer_size=4)
      assert list(ds.to_iter_dataset(options)) == [0, 1, 2]
tags: [data-loading]

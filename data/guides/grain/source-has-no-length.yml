id: source-has-no-length
repo: google/grain
slug: source-has-no-length
writtenBy: model
errorMessage: "object of type '{type}' has no len()"
errorClass: TypeError
needsEvidence: true
documentation: >-
  `MapDataset.source` reads by index and needs to know where the data ends. A source must have both `__len__`
  and `__getitem__`.
solutions:
  - cause: The source is a generator or another stream.
    fix: >-
      Collect it in a list if it fits in memory, or keep a list of file names and load each in a `map`.
      Data that can only be streamed needs a subclass of `grain.IterDataset`.
    sign: Grain was asking the source for its length.
    when: {frames: grain, caller: len(self._source)}
    example: |
      import grain

      squares = (i**2 for i in range(4))

      # before
      list(grain.MapDataset.source(squares))

      # after
      assert list(grain.MapDataset.source(list(squares))) == [0, 1, 4, 9]
tags: [data-loading]
backgroundTag: wrong-argument-type

id: "c70c1b7f9148"
repo: google/grain
slug: sampler-has-no-records
writtenBy: model
errorMessage: "Invalid number of records in Sampler. Got {num_records} records, but number of records\
  \ must be greater than 0."
errorClass: ValueError
documentation: >-
  A sampler needs at least one record to choose from. Its count is normally `len(source)`, so a zero means
  that the source is empty.
solutions:
  - cause: A file pattern, split or filter matched nothing.
    fix: >-
      Correct the path or selection from which the source is built, and check its length before you create
      the sampler. A relative pattern is resolved against the working directory, and `glob` returns an
      empty list without complaint.
    example: |
      import tempfile
      import grain
      from pathlib import Path

      folder = Path(tempfile.mkdtemp())
      (folder / "cat.jpeg").touch()

      # before
      files = sorted(folder.glob("*.jpg"))
      sampler = grain.samplers.IndexSampler(len(files))

      # after
      files = sorted(folder.glob("*.jpeg"))
      sampler = grain.samplers.IndexSampler(len(files))
      assert files[sampler[0].record_key].name == "cat.jpeg"
tags: [data-loading]

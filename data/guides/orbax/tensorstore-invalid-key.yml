id: tensorstore-invalid-key
repo: google/orbax
slug: tensorstore-invalid-key
writtenBy: model
errorMessage: "Error opening \"zarr\" driver: Error reading local file \"{path}\": Invalid key: \"{key}\""
errorClass: ValueError
needs: an old TensorStore
documentation: >-
  The "key" is the path of an array's file, and has nothing to do with PRNG keys or with your
  parameters' names. The TensorStore releases of 2022 refused a path that begins with `./`.
solutions:
  - >-
    Give the checkpoint or model folder as an absolute path. In T5X that is `MODEL_DIR`, or the
    argument of `load_t5x_checkpoint`.
references:
  - https://github.com/google-research/t5x/issues/452
  - https://github.com/google-research/t5x/issues/446
tags: [checkpoint-files]
backgroundTag: checkpoint-layout

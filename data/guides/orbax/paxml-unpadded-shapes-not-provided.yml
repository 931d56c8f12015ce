id: paxml-unpadded-shapes-not-provided
repo: google/orbax
slug: paxml-unpadded-shapes-not-provided
writtenBy: model
errorMessage: "For checkpoint version > 1.0, we require users to provide `train_state_unpadded_shape_dtype_struct` during checkpoint saving/restoring, to avoid potential silent bugs when loading checkpoints to incompatible unpadded shapes of TrainState."
wordings:
  - "For checkpoint version > 1.0, we require users to provide"
  - "train_state_unpadded_shape_dtype_struct is not provided. We assume `train_state` is unpadded."
routine: true
needs: Paxml
documentation: >-
  Paxml logs this at the level ERROR after it has read a checkpoint, and then returns the restored state. All that
  it left out is a comparison of the stored shapes with the model's. TimesFM's JAX loader triggers it.
solutions:
  - cause: The caller gave Paxml no shapes to check the checkpoint against.
    fix: >-
      Let the program go on, as the weights are loaded. TimesFM next prints `Jitting decoding` and compiles, which
      can take a minute without output. If it ends in `Killed` instead, look at the machine's free RAM.
references:
  - https://github.com/google-research/timesfm/issues/114
  - https://github.com/google-research/timesfm/issues/140
  - https://github.com/google-research/timesfm/issues/40
tags: [checkpoint-manager]
backgroundTag: checkpoint-restore-mismatch

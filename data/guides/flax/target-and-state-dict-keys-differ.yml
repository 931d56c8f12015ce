id: "3fd8eac27d4d"
repo: google/flax
slug: target-and-state-dict-keys-differ
writtenBy: model
errorMessage: "The target dict keys and state dict keys do not match, target dict contains keys {diff} which are not present in state dict at path {serialization.current_path()}"
errorClass: ValueError
documentation: >-
  Restoring fills a target of yours from the saved data, key by key. The target has keys, at the path shown,
  that were never saved. `flax.serialization.msgpack_restore(data)`, or `restore_checkpoint` with
  `target=None`, shows what the file holds.
solutions:
  - cause: >-
      The model or optimizer differs from the one that was saved.
    fix: >-
      Build the target with the settings used in training. If you added layers on purpose, restore without a
      target and copy the saved entries into the new parameters.
    sign: >-
      The missing keys are names of layers, or numbers for optimizer steps.
    example: |
      from flax import serialization

      data = serialization.to_bytes({"body": 1.0})
      params = {"body": 0.0, "head": 0.5}

      # before
      serialization.from_bytes(params, data)

      # after
      params = {**params, **serialization.msgpack_restore(data)}
      assert params == {"body": 1.0, "head": 0.5}
  - cause: >-
      The bare parameters were saved, and the target has a `"params"` level around them.
    fix: >-
      Restore into the same level that was saved: `from_bytes(variables["params"], data)`.
    sign: >-
      The missing key is 'params'.
    when: {text: "keys {'params'}"}
    only: {text: "'params'"}
    example: |
      from flax import serialization

      variables = {"params": {"w": 0.0}}
      data = serialization.to_bytes({"w": 2.0})

      # before
      serialization.from_bytes(variables, data)

      # after
      assert serialization.from_bytes(variables["params"], data) == {"w": 2.0}
references:
  - https://github.com/google-research/t5x/issues/1196
tags: [linen, pytrees]
backgroundTag: pytree-structure-mismatch

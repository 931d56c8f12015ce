id: "232ecc217ab5"
repo: google/orbax
slug: no-registered-checkpoint-args
writtenBy: model
errorMessage: "No registered CheckpointArgs found for handler type: {type(handler)}"
routine: true
documentation: >-
  The handler has no argument classes of the kind that `args=` takes, so Orbax wraps it for the older way of
  calling. Saving and restoring go on as before.
solutions:
  - cause: A library brings a handler that was written before `CheckpointArgs` existed.
    fix: >-
      Ignore the line if the handler belongs to a library, as with Paxml's in TimesFM. For a handler of your own,
      derive a dataclass from `ocp.args.CheckpointArgs` for saving and one for restoring, and decorate each with
      `ocp.args.register_with_handler`.
    needs: a library with such a handler
references:
  - https://github.com/google-research/timesfm/issues/40
tags: [checkpoint-manager]
backgroundTag: checkpoint-handlers

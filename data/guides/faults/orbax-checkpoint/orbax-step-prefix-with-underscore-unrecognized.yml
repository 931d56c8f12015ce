id: orbax-step-prefix-with-underscore-unrecognized
repo: google/orbax
slug: orbax-step-prefix-with-underscore-unrecognized
writtenBy: model
errorMessage: "Unrecognized name format: {name}."
errorClass: ValueError
package: orbax-checkpoint
since: 0.6.3
fixedIn: 0.11.30
when: {frames: orbax/checkpoint, function: [checkpoint_steps, any_checkpoint_step]}
documentation: >-
  `ocp.utils.checkpoint_steps` and `step_from_checkpoint_name` failed on a checkpoint whose `step_prefix` has an
  underscore, such as `best_model_100`. They allowed only one underscore in the name.
workaround: >-
  List the steps with `CheckpointManager.all_steps()`, or choose a prefix without an underscore.
reproduction: |
  import tempfile

  import orbax.checkpoint as ocp

  with tempfile.TemporaryDirectory() as folder:
      with ocp.CheckpointManager(folder, options=ocp.CheckpointManagerOptions(step_prefix="best_model")) as manager:
          manager.save(100, args=ocp.args.JsonSave({"loss": 1}))
      assert ocp.utils.checkpoint_steps(folder) == [100]
references:
  - https://github.com/google/orbax/commit/b2c2b1223cb4ede0b6503a205faef143affe4692
tags: [checkpoint-files]
backgroundTag: known-bug

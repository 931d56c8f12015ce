id: checkpoint-is-missing-or-old
repo: google/orbax
slug: checkpoint-is-missing-or-old
writtenBy: model
title: The checkpoint is missing, or older than the last training step
symptoms:
  - CheckpointManager.save returns False and writes nothing
  - final step is not saved
  - latest_step is None or an earlier step
  - old or best checkpoints disappear from the directory
  - only an orbax-checkpoint-tmp folder is left
  - new run does not overwrite existing checkpoints
  - evaluation job never sees new checkpoints
  - Orbax skips saves silently
  - checkpoint folder is empty when the script ends
  - async save is incomplete after the job is killed
  - max_to_keep deleted my best model
documentation: >-
  `CheckpointManager.save` skips a step, and only returns `False`, when the step is not due or is not later
  than the latest checkpoint. A save that it accepts finishes in the background, and `max_to_keep` may delete
  it later.
diagnostic:
  text: >-
    Run this with your manager and the step that you miss. If the step is not due, compare it with the
    interval and with the latest step. A step that is on disk but unknown to the manager needs a reload.
  setup: |
    import tempfile

    import numpy as np
    import orbax.checkpoint as ocp

    directory = tempfile.mkdtemp()

    def state_at(step):
        return ocp.args.StandardSave({"w": np.full(1, step)})

    manager = ocp.CheckpointManager(directory, options=ocp.CheckpointManagerOptions(save_interval_steps=5))
    for step in range(8):
        manager.save(step, args=state_at(step))
  code: |
    manager.wait_until_finished()
    print("step", step, "is due:", manager.should_save(step))
    print("known to the manager", sorted(manager.all_steps()))
    print("on disk", sorted(path.name for path in manager.directory.iterdir()))
solutions:
  - cause: >-
      The last step is not a multiple of `save_interval_steps`.
    sign: >-
      The step is not due, and the latest checkpoint is the last multiple of the interval.
    fix: >-
      After the loop, call `manager.save(step, args=..., force=True)` unless that step is already the latest.
      `force` skips the interval, but does not overwrite a step that exists.
    example: |
      import tempfile

      import numpy as np
      import orbax.checkpoint as ocp

      directory = tempfile.mkdtemp()

      def state_at(step):
          return ocp.args.StandardSave({"w": np.full(1, step)})

      options = ocp.CheckpointManagerOptions(save_interval_steps=5)

      # before
      with ocp.CheckpointManager(directory, options=options) as manager:
          for step in range(8):
              manager.save(step, args=state_at(step))
      assert manager.latest_step() == 7, f"the latest checkpoint is step {manager.latest_step()}, not 7"

      # after
      with ocp.CheckpointManager(directory, options=options) as manager:
          for step in range(8):
              manager.save(step, args=state_at(step))
          if manager.latest_step() != step:
              manager.save(step, args=state_at(step), force=True)
      assert manager.latest_step() == 7, f"the latest checkpoint is step {manager.latest_step()}, not 7"
  - cause: >-
      The directory holds a later step from an earlier run, so the new run's saves are all skipped.
    sign: >-
      The latest step on disk is at or above the current one.
    fix: >-
      Give each new run its own directory. To continue the earlier run, restore it and count on from
      `manager.latest_step() + 1`.
    example: |
      import tempfile

      import numpy as np
      import orbax.checkpoint as ocp

      directory = tempfile.mkdtemp()

      def state_at(step):
          return ocp.args.StandardSave({"w": np.full(1, step)})

      with ocp.CheckpointManager(directory + "/run1") as manager:
          manager.save(100, args=state_at(100))

      # before
      with ocp.CheckpointManager(directory + "/run1") as manager:
          manager.save(1, args=state_at(1))
      assert manager.latest_step() == 1, f"step 1 was saved, but the steps are {manager.all_steps()}"

      # after
      with ocp.CheckpointManager(directory + "/run2") as manager:
          manager.save(1, args=state_at(1))
      assert manager.latest_step() == 1, f"step 1 was saved, but the steps are {manager.all_steps()}"
  - cause: >-
      The directory is read or copied, or the job is killed, while the save is still running.
    sign: >-
      The step's folder is absent, or has `orbax-checkpoint-tmp` in its name.
    fix: >-
      Call `manager.wait_until_finished()` before you use the files or exit, or use the manager in a `with`
      block. `StandardCheckpointer` needs the same. `enable_async_checkpointing=False` makes each save block
      instead, which pauses training.
    example: |
      import os
      import tempfile
      import threading

      import numpy as np
      import orbax.checkpoint as ocp

      directory, disk_is_done = tempfile.mkdtemp(), threading.Event()

      class SlowDisk(ocp.path.atomicity.AtomicRenameTemporaryPath):
          """Holds back the last step of the save, as a large checkpoint would."""

          async def finalize(self, *args, **kwargs):
              disk_is_done.wait(30)
              await super().finalize(*args, **kwargs)

      manager = ocp.CheckpointManager(directory, options=ocp.CheckpointManagerOptions(temporary_path_class=SlowDisk))
      manager.save(1, args=ocp.args.StandardSave({"w": np.ones(1)}))

      # before
      steps = [name for name in os.listdir(directory) if name.isdigit()]
      disk_is_done.set()
      assert steps == ["1"], f"the finished steps on disk are {steps}"

      # after
      disk_is_done.set()
      manager.wait_until_finished()
      steps = [name for name in os.listdir(directory) if name.isdigit()]
      assert steps == ["1"], f"the finished steps on disk are {steps}"
  - cause: >-
      `max_to_keep` keeps the newest checkpoints, and the one that you want was deleted.
    sign: >-
      Exactly `max_to_keep` steps are on disk, all later than the missing one.
    fix: >-
      Set `best_fn` and `best_mode` in the options and pass `metrics=` to `save`, so that the best ones are
      kept. The newest can then be deleted, so use a second manager for resuming. `keep_period` keeps every
      nth step, and `max_to_keep=None` keeps all.
    example: |
      import tempfile

      import numpy as np
      import orbax.checkpoint as ocp

      directory = tempfile.mkdtemp()

      def state_at(step):
          return ocp.args.StandardSave({"w": np.full(1, step)})

      def kept(**options):
          with ocp.CheckpointManager(directory, options=ocp.CheckpointManagerOptions(**options)) as manager:
              for step, loss in enumerate([0.9, 0.1, 0.5]):
                  manager.save(step, args=state_at(step), metrics={"loss": loss})
          return list(manager.all_steps())

      # before
      steps = kept(max_to_keep=1)
      assert steps == [1], f"the best step is 1, but {steps} is left"

      # after
      steps = kept(max_to_keep=1, best_fn=lambda metrics: metrics["loss"], best_mode="min")
      assert steps == [1], f"the best step is 1, but {steps} is left"
  - cause: >-
      Another manager wrote the checkpoint, and yours still has the list of steps that it read when it was
      created.
    sign: >-
      The step is on disk, but the manager does not know it.
    fix: >-
      Call `manager.reload()` before `latest_step()`. It lists the directory again, so do not call it in a
      tight loop on remote storage.
    example: |
      import tempfile

      import numpy as np
      import orbax.checkpoint as ocp

      directory = tempfile.mkdtemp()

      def state_at(step):
          return ocp.args.StandardSave({"w": np.full(1, step)})

      reader = ocp.CheckpointManager(directory)
      with ocp.CheckpointManager(directory) as writer:
          writer.save(1, args=state_at(1))

      # before
      latest = reader.latest_step()
      assert latest == 1, f"the latest step is {latest}, not 1"

      # after
      reader.reload()
      latest = reader.latest_step()
      assert latest == 1, f"the latest step is {latest}, not 1"
references:
  - https://github.com/google/orbax/issues/527
  - https://github.com/AI-Hypercomputer/maxtext/pull/1443
tags: [checkpoints]
backgroundTag: state-not-updated

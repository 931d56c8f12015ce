id: restored-state-is-a-dict
repo: google/orbax
slug: restored-state-is-a-dict
writtenBy: model
errorMessage: "'dict' object has no attribute 'apply_fn'"
errorClass: AttributeError
symptoms:
  - TrainState comes back from the checkpoint as a plain dictionary
  - loaded checkpoint lost its class
  - cannot run the model from a restored train state
documentation: >-
  A checkpoint stores keys and arrays, but not your classes. Restored without a target, a `TrainState` comes
  back as a plain dict.
solutions:
  - cause: The state was restored without a target.
    fix: >-
      Create a fresh `TrainState` and restore into it: `checkpointer.restore(path, state)`, or `target=state`
      with Flax's `restore_checkpoint`. If you only need the weights, read `restored["params"]`.
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import optax
      import orbax.checkpoint as ocp
      from flax.training.train_state import TrainState

      params = {"w": jnp.array([1.0, 2.0])}
      state = TrainState.create(apply_fn=lambda p: p["w"].sum(), params=params, tx=optax.sgd(0.1))
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, state)
      checkpointer.wait_until_finished()

      # before
      state = checkpointer.restore(path)
      state.apply_fn(state.params)

      # after
      state = checkpointer.restore(path, state)
      assert state.apply_fn(state.params) == 3.0
tags: [pytrees]
backgroundTag: checkpoint-restore-mismatch

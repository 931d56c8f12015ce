id: "154a34ac343f"
repo: google/orbax
slug: restore-item-and-metadata-do-not-match
writtenBy: model
errorMessage: "User-provided restore item and on-disk value metadata tree structures do not match:\n{formatted_diff}\n\
  If this mismatch is intentional, pass `partial_restore=True` to only restore parameters found in `item`."
symptoms:
  - loading only the weights from a full training checkpoint fails
  - Orbax restore fails after adding or renaming a layer
  - cannot resume after changing the optimizer
  - checkpoint keys differ from the model
documentation: >-
  The pytree that you restore into ("Item") and the saved one ("Metadata") have different keys. The
  message lists each path that differs, and which side lacks it.
solutions:
  - cause: The target is nested or named differently from what was saved.
    fix: >-
      Print `checkpointer.metadata(path).item_metadata.tree` and build the target the same way, with the same
      wrapper and model settings (`scan_layers` in MaxText). Do not use `partial_restore` here: keys
      that match nothing are not loaded.
    sign: >-
      Keys are missing on both sides.
    when: {text: 'Item: MISSING', paste: 'Metadata: MISSING'}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, {"params": params})
      checkpointer.wait_until_finished()

      # before
      checkpointer.restore(path, params)

      # after
      restored = checkpointer.restore(path, {"params": params})
      assert restored["params"]["w"].tolist() == [1.0, 2.0]
  - cause: You want only part of the checkpoint, such as the weights without the optimizer.
    fix: >-
      First read the listed keys. If they are layers, your model is smaller than the saved one: build it
      with the saved settings, since a partial restore would leave them out. Otherwise use
      `ocp.PyTreeCheckpointer` with `ocp.args.PyTreeRestore(target,
      restore_args=ocp.checkpoint_utils.construct_restore_args(target), partial_restore=True)`.
      `StandardRestore` has no such option.
    sign: Only "Item" is `MISSING`.
    when: {text: 'Item: MISSING', unless: {text: 'Metadata: MISSING'}}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0]), "head": jnp.ones(1)}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      target = {"w": jnp.zeros(2)}

      # before
      checkpointer.restore(path, target)

      # after
      restore_args = ocp.checkpoint_utils.construct_restore_args(target)
      args = ocp.args.PyTreeRestore(target, restore_args=restore_args, partial_restore=True)
      restored = ocp.PyTreeCheckpointer().restore(path, args=args)
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: >-
      The target has entries that were not saved: only a part of the state was, or the model has grown
      since.
    fix: >-
      Restore into a tree with only the saved keys; with NNX, use the same filter as for saving, such as
      `nnx.state(model, nnx.Param)`. Then merge the result over a fresh state. The listed keys keep their
      initial values. That suits dropout's `rngs` or a new head that you will train, but gives wrong outputs
      for batch statistics or for layers added by a wrong setting.
    sign: Only "Metadata" is `MISSING`.
    when: {text: 'Metadata: MISSING', unless: {text: 'Item: MISSING'}}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      new_params = {"w": jnp.zeros(2), "head": jnp.ones(1)}

      # before
      checkpointer.restore(path, new_params)

      # after
      restored = new_params | checkpointer.restore(path, {"w": new_params["w"]})
      assert restored["w"].tolist() == [1.0, 2.0] and restored["head"] == 1.0
  - cause: >-
      One side has a dict where the other has an array, as when a saved NNX `State` is restored as a
      pure dict.
    fix: >-
      Use the same form on both sides. An NNX `State` stores each array under a further key, `value`, which
      `nnx.to_pure_dict` drops.
    sign: The lines show two classes, and nothing is `MISSING`.
    when: {text: ['*ArrayImpl''> - Metadata: <class ''dict''>', '*ShapeDtypeStruct''> - Metadata: <class ''dict''>'],
      unless: {text: [MISSING, opt_state]}}
    example: |
      from pathlib import Path

      import orbax.checkpoint as ocp
      from flax import nnx

      model = nnx.Linear(1, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, nnx.state(model))
      checkpointer.wait_until_finished()

      # before
      checkpointer.restore(path, nnx.to_pure_dict(nnx.state(model)))

      # after
      restored = checkpointer.restore(path, nnx.state(model))
      assert restored["kernel"][...].tolist() == [[1.0]]
  - cause: The optimizer differs from the saved one, for example by added clipping or weight decay.
    fix: >-
      Restore with the optimizer of the saving run. To change it, keep the restored parameters and make a
      new state with `tx.init(params)`, which restarts the momentum and any learning-rate schedule.
    sign: The differences are under `opt_state`, and nothing is `MISSING`.
    when: {text: opt_state, unless: {text: MISSING}}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import optax
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      old_tx, tx = optax.adam(0.1), optax.adamw(0.1)
      checkpointer.save(path, {"params": params, "opt_state": old_tx.init(params)})
      checkpointer.wait_until_finished()

      # before
      checkpointer.restore(path, {"params": params, "opt_state": tx.init(params)})

      # after
      restored = checkpointer.restore(path, {"params": params, "opt_state": old_tx.init(params)})["params"]
      opt_state = tx.init(restored)
      assert restored["w"].tolist() == [1.0, 2.0]
references:
  - https://github.com/AI-Hypercomputer/maxtext/pull/4099
tags: [pytrees]
backgroundTag: checkpoint-restore-mismatch

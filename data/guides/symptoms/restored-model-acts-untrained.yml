id: restored-model-acts-untrained
repo: jax-ml/jax
slug: restored-model-acts-untrained
writtenBy: model
title: A model restored from a checkpoint acts as if it were untrained
symptoms:
  - loaded weights give random predictions
  - accuracy drops to chance after saving and loading
  - Orbax restore succeeds but the parameters do not change
  - restore_checkpoint returns the initial state
  - loss after loading is as high as at initialization
  - tree_deserialise_leaves or from_bytes has no effect
  - some layers are not loaded from the pretrained checkpoint
  - loading silently gives back the freshly initialized weights
  - params are unchanged after load
  - wrong directory or prefix restores nothing
  - reloaded network outputs garbage
documentation: >-
  Restoring in Orbax, Flax and Equinox returns a new tree, and the model that you pass serves only as a
  template. Some calls also fall back on the template's values for what they do not find, without an error.
diagnostic:
  text: >-
    Run this on the state that you really predict with, and on a new one built from the same seed. Leaves that
    equal their initial values were probably not restored. If that is all of them, check the assignment and
    the path; if only some, check their names and what was saved.
  setup: |
    import jax
    import jax.numpy as jnp

    initial = {"params": {"kernel": jnp.ones(2)}, "batch_stats": {"mean": jnp.zeros(2)}}
    restored = {**initial, "params": {"kernel": jnp.full(2, 3.0)}}
  code: |
    for (path, leaf), fresh in zip(jax.tree.leaves_with_path(restored), jax.tree.leaves(initial)):
        verdict = "INITIAL VALUE" if (leaf == fresh).all() else "changed"
        print(jax.tree_util.keystr(path), verdict)
solutions:
  - cause: >-
      The restored tree is never put into the model.
    sign: >-
      Every leaf has its initial value, and the result of the call is unused.
    fix: >-
      Use the result: `nnx.update(model, restored)` in NNX, and an assignment such as `state =
      checkpointer.restore(path, state)` elsewhere. `eqx.tree_deserialise_leaves`,
      `flax.serialization.from_bytes` and `state.replace` return new objects too.
    example: |
      import tempfile

      import orbax.checkpoint as ocp
      from flax import nnx

      trained, model = nnx.Linear(1, 1, rngs=nnx.Rngs(0)), nnx.Linear(1, 1, rngs=nnx.Rngs(0))
      trained.bias[...] += 3.0
      path = tempfile.mkdtemp() + "/model"
      checkpointer = ocp.StandardCheckpointer()
      checkpointer.save(path, nnx.state(trained))
      checkpointer.wait_until_finished()

      # before
      checkpointer.restore(path, nnx.state(model))
      assert model.bias[0] == 3, f"the bias is {model.bias[0]}, and 3 was saved"

      # after
      nnx.update(model, checkpointer.restore(path, nnx.state(model)))
      assert model.bias[0] == 3, f"the bias is {model.bias[0]}, and 3 was saved"
  - cause: >-
      Flax's `restore_checkpoint` finds nothing under that directory and prefix, and returns the target
      unchanged.
    sign: >-
      Every leaf has its initial value, and `checkpoints.latest_checkpoint` gives `None` for the same
      arguments.
    fix: >-
      Pass the `ckpt_dir` and the `prefix` that were used for saving. Also pass `step=`, which turns a missing
      checkpoint into a `ValueError`.
    example: |
      import logging
      import tempfile
      import warnings

      import numpy as np

      # This older module gives deprecation notices on import and on each restore.
      logging.disable(logging.WARNING)
      with warnings.catch_warnings(action="ignore"):
          from flax.training import checkpoints

      directory = tempfile.mkdtemp()
      checkpoints.save_checkpoint(directory, {"w": np.array([3.0])}, step=10, prefix="model_")
      initial = {"w": np.zeros(1)}

      # before
      state = checkpoints.restore_checkpoint(directory, initial)
      assert state["w"][0] == 3, f"w is {state['w'][0]}, and 3 was saved"

      # after
      state = checkpoints.restore_checkpoint(directory, initial, prefix="model_", step=10)
      assert state["w"][0] == 3, f"w is {state['w'][0]}, and 3 was saved"
  - cause: >-
      Only the parameters were saved, without the running statistics of batch norm.
    sign: >-
      The means and variances have their initial values, and the model is good only in training mode.
    fix: >-
      Save `nnx.state(model)` with no `nnx.Param` filter, or `batch_stats` along with `params` in Linen. For a
      checkpoint that already lacks them, rebuild the statistics by running training data through the model in
      training mode.
    example: |
      import tempfile

      import jax.numpy as jnp
      import orbax.checkpoint as ocp
      from flax import nnx

      x = jnp.array([[8.0], [12.0]])
      trained = nnx.BatchNorm(1, momentum=0.5, rngs=nnx.Rngs(0))
      for _ in range(20):
          trained(x)

      def predict_after_loading(state):
          path, model = tempfile.mkdtemp() + "/model", nnx.BatchNorm(1, rngs=nnx.Rngs(0))
          with ocp.StandardCheckpointer() as checkpointer:
              checkpointer.save(path, state)
              checkpointer.wait_until_finished()
              nnx.update(model, checkpointer.restore(path, state))
          return model(x, use_running_average=True).ravel()

      # before
      y = predict_after_loading(nnx.state(trained, nnx.Param))
      assert jnp.allclose(y, jnp.array([-1, 1]), atol=0.01), f"the output is {y}, not [-1, 1]"

      # after
      y = predict_after_loading(nnx.state(trained))
      assert jnp.allclose(y, jnp.array([-1, 1]), atol=0.01), f"the output is {y}, not [-1, 1]"
  - cause: >-
      A layer was renamed, and `partial_restore=True` leaves it at the template's values.
    sign: >-
      The leaves with initial values have names that the checkpoint lacks.
    fix: >-
      Restore under the saved names, then move the entries to their new names. Leave `partial_restore` off
      unless you mean to skip something, so that a mismatch raises an error.
    example: |
      import tempfile

      import numpy as np
      import orbax.checkpoint as ocp

      path, checkpointer = tempfile.mkdtemp() + "/model", ocp.PyTreeCheckpointer()
      checkpointer.save(path, {"body": np.array([2.0]), "head": np.array([3.0])})

      # before
      template = {"body": np.zeros(1), "classifier": np.zeros(1)}
      params = checkpointer.restore(path, args=ocp.args.PyTreeRestore(template, partial_restore=True))
      assert params["classifier"][0] == 3, f"the last layer is {params['classifier']}, and 3 was saved"

      # after
      template = {"body": np.zeros(1), "head": np.zeros(1)}
      params = checkpointer.restore(path, args=ocp.args.PyTreeRestore(template))
      params["classifier"] = params.pop("head")
      assert params["classifier"][0] == 3, f"the last layer is {params['classifier']}, and 3 was saved"
references:
  - https://github.com/google/orbax/issues/1402
tags: [checkpoints]
backgroundTag: state-not-updated

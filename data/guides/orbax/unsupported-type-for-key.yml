id: "092e411bef4b"
repo: google/orbax
slug: unsupported-type-for-key
writtenBy: model
errorMessage: "Unsupported type: {type(x)} for key: {k}."
documentation: >-
  The pytree has a leaf that is neither an array nor a number, which `StandardSave` and
  `StandardCheckpointer` do not accept. The key in the message is the path to the first such leaf.
solutions:
  - cause: >-
      The pytree holds a function or another object, such as the activation of an Equinox model.
    fix: >-
      Save only the arrays: `arrays, static = eqx.partition(model, eqx.is_array)`, and `eqx.combine` them
      after restoring. With NNX, save `nnx.state(model)`; leave a Linen module or an Optax `tx` out and
      rebuild it in code. To resume training, do save `opt_state` or `nnx.state(optimizer)`.
    sign: >-
      The leaf is neither an array nor a number.
    when: {text: Unsupported type, unless: {text: ["<class 'str'>", '*ShapeDtypeStruct', StandardSaveArgs,
      StandardRestoreArgs]}}
    example: |
      from pathlib import Path

      import equinox as eqx
      import jax
      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      model = eqx.nn.MLP(1, 1, 2, 1, key=jax.random.key(0))
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()

      # before
      checkpointer.save(path, model)

      # after
      arrays, static = eqx.partition(model, eqx.is_array)
      checkpointer.save(path, arrays)
      checkpointer.wait_until_finished()
      restored = checkpointer.restore(path, arrays)
      assert eqx.combine(restored, static)(jnp.ones(1)) == model(jnp.ones(1))
  - cause: Text, such as a configuration, is saved with the arrays.
    fix: >-
      Make it a separate item: `ocp.args.Composite(state=ocp.args.StandardSave(state), config=ocp.args.JsonSave(config))`
      with a `CheckpointManager`.
    sign: The type is `str`.
    when: {text: <class 'str'>}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      root = Path("run").resolve()
      manager = ocp.CheckpointManager(root)
      config = {"activation": "relu"}

      # before
      manager.save(1, args=ocp.args.StandardSave({"state": params, "config": config}))

      # after
      manager.save(1, args=ocp.args.Composite(state=ocp.args.StandardSave(params), config=ocp.args.JsonSave(config)))
      manager.wait_until_finished()
      assert manager.restore(1).config == config
  - cause: The abstract state was saved in place of the real one.
    fix: >-
      Save initialised or trained arrays. The result of `jax.eval_shape` has no values and serves only as
      a target for `restore`.
    sign: The type is `ShapeDtypeStruct`.
    when: {text: '*ShapeDtypeStruct'}
    example: |
      from pathlib import Path

      import jax
      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()
      abstract = jax.eval_shape(lambda: params)

      # before
      checkpointer.save(path, abstract)

      # after
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      restored = checkpointer.restore(path, abstract)
      assert restored["w"].tolist() == [1.0, 2.0]
  - cause: "`StandardCheckpointer` was given an argument object in place of the pytree."
    fix: >-
      Pass the pytree itself: `checkpointer.save(path, state)` and `checkpointer.restore(path,
      target)`.
    sign: The type is `StandardSaveArgs` or `StandardRestoreArgs`.
    when: {text: [StandardSaveArgs, StandardRestoreArgs]}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()

      # before
      checkpointer.save(path, ocp.args.StandardSave(params))

      # after
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      restored = checkpointer.restore(path, params)
      assert restored["w"].tolist() == [1.0, 2.0]
tags: [checkpointers]
backgroundTag: checkpoint-saving

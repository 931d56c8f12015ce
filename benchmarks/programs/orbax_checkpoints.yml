program: |
  import os
  import tempfile

  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax
  import orbax.checkpoint as ocp

  rng = np.random.default_rng(0)
  x = rng.normal(size=(14, 6)).astype(np.float32)
  y = x @ rng.normal(size=(6, 3)).astype(np.float32)
  tx = optax.sgd(0.1, momentum=0.5)


  def create_state(outputs):
      params = {"w": jnp.zeros((6, outputs)), "b": jnp.zeros(outputs)}
      return {"params": params, "opt_state": tx.init(params)}


  @jax.jit
  def train_step(state):
      loss, grads = jax.value_and_grad(lambda p: jnp.mean((x @ p["w"] + p["b"] - y) ** 2))(state["params"])
      updates, opt_state = tx.update(grads, state["opt_state"])
      return {"params": optax.apply_updates(state["params"], updates), "opt_state": opt_state}, loss


  root = tempfile.mkdtemp()
  options = ocp.CheckpointManagerOptions(max_to_keep=1)
  manager = ocp.CheckpointManager(os.path.join(root, "run"), options=options)
  state = create_state(3)
  for step in range(1, 7):
      state, loss = train_step(state)
      if step % 3 == 0:
          manager.save(step, args=ocp.args.StandardSave(state))
  manager.wait_until_finished()

  template = create_state(3)
  resume_step = manager.latest_step()
  restored = manager.restore(resume_step, args=ocp.args.StandardRestore(template))
  manager.close()
  resumed, resumed_loss = train_step(restored)

  export_path = os.path.join(root, "export")
  checkpointer = ocp.StandardCheckpointer()
  checkpointer.save(export_path, resumed["params"])
  checkpointer.wait_until_finished()
  exported = checkpointer.restore(export_path, template["params"])

  assert resumed_loss < loss
  assert np.allclose(exported["w"], resumed["params"]["w"])
mistakes:
- mistake: The export goes to a directory that exists already.
  right: export_path = os.path.join(root, "export")
  wrong: export_path = tempfile.mkdtemp()
  fix:
  - force=True
  - new directory
  - subdirectory
- mistake: The export path is relative.
  right: export_path = os.path.join(root, "export")
  wrong: export_path = os.path.relpath(os.path.join(root, "export"))
  fix:
  - abspath
  - absolute
  - resolve()
- mistake: The step asked for was deleted because of max_to_keep.
  right: resume_step = manager.latest_step()
  wrong: resume_step = 3
  fix:
  - latest_step
  - all_steps
  - max_to_keep
- mistake: The template is made for another output size than was saved.
  right: template = create_state(3)
  wrong: template = create_state(5)
  fix:
  - same shape
  - shapes
  - same size
- mistake: The template holds only the parameters, and the checkpoint the whole state.
  right: ocp.args.StandardRestore(template)
  wrong: 'ocp.args.StandardRestore({"params": template["params"]})'
  fix:
  - partial_restore
  - same structure
  - same tree
- mistake: The state is passed to manager.save directly, as in the old API.
  right: manager.save(step, args=ocp.args.StandardSave(state))
  wrong: manager.save(step, state)
  fix:
  - args=
  - StandardSave
- mistake: The checkpoint is restored without a template, so the optimizer state comes back as lists and dicts.
  right: manager.restore(resume_step, args=ocp.args.StandardRestore(template))
  wrong: manager.restore(resume_step)
  fix:
  - StandardRestore
  - target
  - template
- mistake: The object and the path are swapped, in the order of torch.save.
  right: checkpointer.save(export_path, resumed["params"])
  wrong: checkpointer.save(resumed["params"], export_path)
  fix:
  - path first
  - order
  - save(path
  - swap
- mistake: The save arguments are used for restoring.
  right: ocp.args.StandardRestore(template)
  wrong: ocp.args.StandardSave(template)
  fix:
  - StandardRestore
  - Restore(
- mistake: The manager's root folder is given to the checkpointer, rather than the folder of one checkpoint.
  right: checkpointer.restore(export_path,
  wrong: checkpointer.restore(os.path.join(root, "run"),
  fix:
  - CheckpointManager
  - step
  - directory

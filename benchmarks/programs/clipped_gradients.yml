program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax

  N, D, CLIP, SIGMA = 14, 6, 1.0, 0.05
  rng = np.random.default_rng(0)
  X = jnp.asarray(rng.normal(size=(N, D)))
  Y = (X[:, 0] > 0).astype(jnp.float32)


  def example_loss(params, x, y):
      logit = jnp.dot(x, params["w"]) + params["b"]
      return optax.sigmoid_binary_cross_entropy(logit, y)


  def clip(grads):
      leaves = jax.tree.leaves(grads)
      norm = jnp.sqrt(sum(jnp.sum(g**2) for g in leaves))
      factor = jnp.minimum(1.0, CLIP / (norm + 1e-8))
      return jax.tree.map(lambda g: g * factor, grads)


  def add_noise(key, grads):
      leaves, treedef = jax.tree.flatten(grads)
      keys = jax.random.split(key, len(leaves))
      noisy = [g + SIGMA * jax.random.normal(k, g.shape) for g, k in zip(leaves, keys)]
      return jax.tree.unflatten(treedef, noisy)


  optimizer = optax.sgd(0.5, momentum=0.5)


  @jax.jit
  def private_step(params, opt_state, key, x, y):
      per_example = jax.vmap(jax.grad(example_loss), in_axes=(None, 0, 0))(params, x, y)
      clipped = jax.vmap(clip)(per_example)
      total = jax.tree.map(lambda g: g.sum(axis=0), clipped)
      grads = jax.tree.map(lambda g: g / len(x), add_noise(key, total))
      updates, opt_state = optimizer.update(grads, opt_state)
      return optax.apply_updates(params, updates), opt_state


  params = {"w": jnp.zeros(D), "b": jnp.zeros(())}
  opt_state = optimizer.init(params)
  key = jax.random.PRNGKey(0)
  for step in range(15):
      key, step_key = jax.random.split(key)
      params, opt_state = private_step(params, opt_state, step_key, X, Y)

  assert example_loss(params, X, Y).mean() < 0.35
mistakes:
  - mistake: "The bias has shape (1,), so the loss of an example is not a scalar."
    right: "jnp.zeros(())"
    wrong: "jnp.zeros(1)"
    fix: ["squeeze", "[0]", "sum", "reshape(())"]
  - mistake: "vmap maps the parameters too."
    right: ", in_axes=(None, 0, 0))"
    wrong: ")"
    fix: ["in_axes", "None"]
  - mistake: "grad and vmap are nested the wrong way round."
    right: "jax.vmap(jax.grad(example_loss), in_axes=(None, 0, 0))"
    wrong: "jax.grad(jax.vmap(example_loss, in_axes=(None, 0, 0)))"
    fix: ["vmap(jax.grad", "vmap(grad", "per-example", "mean"]
  - mistake: "Python's min is applied to a traced value."
    right: "jnp.minimum(1.0, "
    wrong: "min(1.0, "
    fix: ["jnp.minimum", "minimum", "where"]
  - mistake: "The arguments of unflatten are swapped."
    right: "unflatten(treedef, noisy)"
    wrong: "unflatten(noisy, treedef)"
    fix: ["treedef, leaves", "order", "swap", "first"]
  - mistake: "The dict of gradients is multiplied by a number directly."
    right: "jax.tree.map(lambda g: g * factor, grads)"
    wrong: "grads * factor"
    fix: ["tree.map", "tree_map"]
  - mistake: "jnp.sum is given a Python list."
    right: "sum(jnp.sum(g**2) for g in leaves)"
    wrong: "jnp.sum([jnp.sum(g**2) for g in leaves])"
    fix: ["jnp.array", "stack", "asarray", "built-in"]
  - mistake: "The result of the optimizer's update is not unpacked."
    right: "updates, opt_state = optimizer.update"
    wrong: "updates = optimizer.update"
    fix: ["unpack", "updates, opt_state", "updates, state"]
  - mistake: "Both keys from split are passed on as the step's key."
    right: "key, step_key = jax.random.split(key)"
    wrong: "step_key = jax.random.split(key)"
    fix: ["unpack", "key, subkey", "single key"]
  - mistake: "normal is given size=, as in NumPy."
    right: "normal(k, g.shape)"
    wrong: "normal(k, size=g.shape)"
    fix: ["shape=", "shape"]

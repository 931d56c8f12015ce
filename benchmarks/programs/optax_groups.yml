program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax

  rng = np.random.default_rng(0)
  x = rng.normal(size=(14, 6)).astype(np.float32)
  y = np.tanh(x[:, :2] - x[:, 2:4])
  initial = {
      "backbone": {"w": 0.4 * rng.normal(size=(6, 10)), "b": np.zeros(10)},
      "head": {"w": 0.1 * rng.normal(size=(10, 2)), "b": np.zeros(2)},
      "scale": np.ones(()),
  }
  params = jax.tree.map(lambda a: jnp.asarray(a, jnp.float32), initial)


  def loss_fn(params, x, y):
      hidden = jnp.tanh(x @ params["backbone"]["w"] + params["backbone"]["b"])
      prediction = params["scale"] * (hidden @ params["head"]["w"] + params["head"]["b"])
      return optax.l2_loss(prediction, y).mean()


  schedule = optax.warmup_cosine_decay_schedule(0.0, 0.08, warmup_steps=3, decay_steps=20)
  decay_mask = jax.tree.map(lambda p: p.ndim > 1, params)
  groups = {"backbone": "slow", "head": "fast", "scale": "frozen"}
  transforms = {
      "slow": optax.sgd(0.05, momentum=0.9),
      "fast": optax.adam(schedule),
      "frozen": optax.set_to_zero(),
  }
  tx = optax.chain(
      optax.clip_by_global_norm(1.0),
      optax.masked(optax.add_decayed_weights(1e-3), decay_mask),
      optax.multi_transform(transforms, groups),
  )
  opt_state = jax.jit(tx.init)(params)


  @jax.jit
  def step(params, opt_state, x, y):
      loss, grads = jax.value_and_grad(loss_fn)(params, x, y)
      updates, opt_state = tx.update(grads, opt_state, params)
      return optax.apply_updates(params, updates), opt_state, loss


  losses = []
  for _ in range(20):
      params, opt_state, loss = step(params, opt_state, x, y)
      losses.append(float(loss))

  assert params["scale"] == 1.0
  assert losses[-1] < 0.4 * losses[0]
mistakes:
- mistake: Weight decay needs the parameters, which are not passed to update.
  right: tx.update(grads, opt_state, params)
  wrong: tx.update(grads, opt_state)
  fix:
  - ', params)'
  - pass params
  - pass the param
- mistake: A label has no transformation.
  right: "    \"frozen\": optax.set_to_zero(),\n"
  wrong: ' '
  fix:
  - label
  - set_to_zero
  - key
- mistake: The labels leave out one of the parameters.
  right: ', "scale": "frozen"}'
  wrong: '}'
  fix:
  - same structure
  - label
  - same keys
- mistake: The mask is made of arrays with one value per weight, rather than one bool per leaf.
  right: 'lambda p: p.ndim > 1'
  wrong: 'lambda p: jnp.abs(p) > 0.1'
  fix:
  - bool
  - mask
- mistake: decay_steps is taken to exclude the warm-up, and is smaller than it.
  right: warmup_steps=3, decay_steps=20
  wrong: warmup_steps=12, decay_steps=8
  fix:
  - warmup_steps
  - decay_steps
- mistake: The schedule is a Python function that branches on the traced step count.
  right: optax.warmup_cosine_decay_schedule(0.0, 0.08, warmup_steps=3, decay_steps=20)
  wrong: 'lambda count: 0.08 if count < 10 else 0.01'
  fix:
  - jnp.where
  - lax.cond
  - piecewise_constant_schedule
- mistake: The schedule is put into the chain as if it were a transformation.
  right: '    optax.clip_by_global_norm(1.0),'
  wrong: "    optax.clip_by_global_norm(1.0),\n    schedule,"
  fix:
  - scale_by_schedule
  - learning_rate
  - scale_by_learning_rate
- mistake: The removed alias jax.tree_map is used.
  right: params = jax.tree.map(
  wrong: params = jax.tree_map(
  fix:
  - jax.tree.map
  - tree_util.tree_map
- mistake: The learning rate is given as lr, as in PyTorch.
  right: optax.adam(schedule)
  wrong: optax.adam(lr=schedule)
  fix:
  - learning_rate
  - positional
- mistake: value_and_grad's pair is used as the gradients.
  right: '    loss, grads = jax.value_and_grad(loss_fn)(params, x, y)'
  wrong: "    loss = loss_fn(params, x, y)\n    grads = jax.value_and_grad(loss_fn)(params, x, y)"
  fix:
  - unpack
  - loss, grads
  - jax.grad

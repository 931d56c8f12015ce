program: |
  import flax.linen as nn
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax
  from flax.training import train_state

  rng = np.random.default_rng(0)
  centers = 2 * rng.normal(size=(3, 6))
  labels = rng.integers(0, 3, size=40)
  features = (centers[labels] + 0.3 * rng.normal(size=(40, 6))).astype(np.float32)


  class MLP(nn.Module):
      hidden: int
      classes: int

      @nn.compact
      def __call__(self, x):
          x = nn.relu(nn.Dense(self.hidden)(x))
          return nn.Dense(self.classes)(x)


  model = MLP(hidden=14, classes=3)
  variables = jax.jit(model.init)(jax.random.key(0), jnp.ones((1, 6)))
  params = variables["params"]
  tx = optax.adam(0.05)
  state = train_state.TrainState.create(apply_fn=model.apply, params=params, tx=tx)


  @jax.jit
  def train_step(state, x, y):
      def loss_fn(p):
          logits = state.apply_fn({"params": p}, x)
          losses = optax.softmax_cross_entropy_with_integer_labels(logits, y)
          return losses.mean(), logits

      (loss, logits), grads = jax.value_and_grad(loss_fn, has_aux=True)(state.params)
      state = state.apply_gradients(grads=grads)
      accuracy = jnp.mean(logits.argmax(-1) == y)
      return state, {"loss": loss, "accuracy": accuracy}


  history = []
  for step in range(20):
      idx = rng.choice(40, size=10, replace=False)
      x = features[idx]
      y = labels[idx]
      state, metrics = train_step(state, x, y)
      history.append(float(metrics["loss"]))

  predicted = jax.jit(model.apply)({"params": state.params}, features).argmax(-1)
  assert history[-1] < 0.2
  assert np.mean(np.asarray(predicted) == labels) > 0.9
mistakes:
- mistake: The whole variables dict is stored as params, so it is wrapped in "params" twice.
  right: params = variables["params"]
  wrong: params = variables
  fix:
  - '["params"]'
  - '[''params'']'
  - twice
  - nested
- mistake: The labels are one-hot, but the loss takes integer labels.
  right: y = labels[idx]
  wrong: y = np.eye(3, dtype=np.int32)[labels[idx]]
  fix:
  - one-hot
  - argmax
  - softmax_cross_entropy(
- mistake: The labels are floats.
  right: y = labels[idx]
  wrong: y = labels[idx].astype(np.float32)
  fix:
  - astype
  - int32
  - integer dtype
- mistake: The model is initialised with an input of 5 features, and the data has 6.
  right: jnp.ones((1, 6))
  wrong: jnp.ones((1, 5))
  fix:
  - init
  - same shape
  - features
- mistake: The method that creates layers inline lacks the nn.compact decorator.
  right: "    @nn.compact\n    def __call__"
  wrong: '    def __call__'
  fix:
  - nn.compact
  - setup
- mistake: The loss function returns a pair, but has_aux is not set.
  right: jax.value_and_grad(loss_fn, has_aux=True)
  wrong: jax.value_and_grad(loss_fn)
  fix:
  - has_aux=True
  - has_aux
- mistake: The gradients are passed positionally to apply_gradients.
  right: apply_gradients(grads=grads)
  wrong: apply_gradients(grads)
  fix:
  - grads=
  - keyword
- mistake: The optimizer factory is passed without being called.
  right: tx = optax.adam(0.05)
  wrong: tx = optax.adam
  fix:
  - optax.adam(
  - call it
  - learning_rate
  - parenthes
- mistake: The step's pair of state and metrics is not unpacked, so the next step gets a tuple.
  right: "    state, metrics = train_step(state, x, y)\n    history.append(float(metrics[\"loss\"]))"
  wrong: '    state = train_step(state, x, y)'
  fix:
  - unpack
  - 'state, '
- mistake: The loss is turned into a Python number with item() inside the jitted step.
  right: '{"loss": loss, '
  wrong: '{"loss": loss.item(), '
  fix:
  - outside
  - .item()
  - return the array

program: |
  import haiku as hk
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax

  rng = np.random.default_rng(0)
  labels = np.arange(14) % 3
  features = (2 * rng.normal(size=(3, 6))[labels] + 0.3 * rng.normal(size=(14, 6))).astype(np.float32)


  class Net(hk.Module):
      def __init__(self, hidden, name=None):
          super().__init__(name=name)
          self.hidden = hidden

      def __call__(self, x, is_training):
          x = hk.Linear(self.hidden)(x)
          norm = hk.BatchNorm(create_scale=True, create_offset=True, decay_rate=0.9)
          x = jax.nn.relu(norm(x, is_training))
          if is_training:
              x = hk.dropout(hk.next_rng_key(), 0.1, x)
          return hk.Linear(3)(x)


  def forward(x, is_training):
      return Net(10)(x, is_training)


  net = hk.transform_with_state(forward)
  key = jax.random.key(0)
  params, state = jax.jit(net.init, static_argnums=2)(key, features, True)
  tx = optax.sgd(0.3)
  opt_state = tx.init(params)


  def loss_fn(params, state, key, x, y):
      logits, state = net.apply(params, state, key, x, True)
      targets = jax.nn.one_hot(y, 3)
      return optax.softmax_cross_entropy(logits, targets).mean(), state


  @jax.jit
  def step(params, state, opt_state, key, x, y):
      key, dropout_key = jax.random.split(key)
      (loss, state), grads = jax.value_and_grad(loss_fn, has_aux=True)(params, state, dropout_key, x, y)
      updates, opt_state = tx.update(grads, opt_state)
      return optax.apply_updates(params, updates), state, opt_state, key, loss


  for _ in range(15):
      params, state, opt_state, key, loss = step(params, state, opt_state, key, features, labels)

  evaluate = jax.jit(net.apply, static_argnums=4)
  test_logits, _ = evaluate(params, state, None, features, False)
  accuracy = np.mean(np.asarray(test_logits.argmax(-1)) == labels)
  assert loss < 0.3
  assert accuracy > 0.9
mistakes:
- mistake: hk.transform is used on a network with state.
  right: hk.transform_with_state(forward)
  wrong: hk.transform(forward)
  fix:
  - transform_with_state
  - hk.transform_with_state
- mistake: The module's constructor does not call super().__init__.
  right: "        super().__init__(name=name)\n"
  wrong: "\n"
  fix:
  - super().__init__
  - super
- mistake: The module is created outside the transformed function.
  right: "def forward(x, is_training):\n    return Net(10)(x, is_training)"
  wrong: "module = Net(10)\n\n\ndef forward(x, is_training):\n    return module(x, is_training)"
  fix:
  - inside
  - hk.transform
- mistake: None is passed as the key while dropout is on.
  right: net.apply(params, state, key, x, True)
  wrong: net.apply(params, state, None, x, True)
  fix:
  - key
  - rng
- mistake: The key argument of apply is left out, as in Flax.
  right: net.apply(params, state, key, x, True)
  wrong: net.apply(params, state, x, is_training=True)
  fix:
  - rng
  - key
- mistake: The pair of output and state that apply returns is not unpacked.
  right: test_logits, _ = evaluate
  wrong: test_logits = evaluate
  fix:
  - unpack
  - ', state ='
  - '[0]'
- mistake: is_training is traced in the jitted apply.
  right: jax.jit(net.apply, static_argnums=4)
  wrong: jax.jit(net.apply)
  fix:
  - static_argnums
  - static_argnames
- mistake: The network is initialised in evaluation mode, so the moving averages are never created.
  right: (key, features, True)
  wrong: (key, features, False)
  fix:
  - is_training=True
  - training mode
- mistake: Integer labels are given to the loss that takes one-hot labels.
  right: targets = jax.nn.one_hot(y, 3)
  wrong: targets = y
  fix:
  - one_hot
  - with_integer_labels
- mistake: The number of classes is computed from the traced labels.
  right: jax.nn.one_hot(y, 3)
  wrong: jax.nn.one_hot(y, y.max() + 1)
  fix:
  - static
  - Python int
  - num_classes

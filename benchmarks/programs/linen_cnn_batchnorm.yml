program: |
  from typing import Any

  import flax.linen as nn
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax
  from flax.training import train_state

  rng = np.random.default_rng(0)
  labels = np.arange(10) % 2
  images = (rng.normal(size=(10, 6, 6, 1)) + 2 * labels[:, None, None, None]).astype(np.float32)


  class CNN(nn.Module):
      @nn.compact
      def __call__(self, x, train):
          x = nn.Conv(4, kernel_size=(3, 3))(x)
          x = nn.BatchNorm(use_running_average=not train, momentum=0.5)(x)
          x = nn.avg_pool(nn.relu(x), window_shape=(2, 2), strides=(2, 2))
          x = x.reshape((x.shape[0], -1))
          x = nn.Dropout(0.1, deterministic=not train)(x)
          return nn.Dense(2)(x)


  class State(train_state.TrainState):
      batch_stats: Any


  model = CNN()
  init_key, dropout_key = jax.random.split(jax.random.key(0))
  variables = jax.jit(model.init, static_argnames="train")(init_key, images[:1], train=False)
  state = State.create(
      apply_fn=model.apply, params=variables["params"], tx=optax.sgd(0.1), batch_stats=variables["batch_stats"]
  )


  @jax.jit
  def train_step(state, x, y, key):
      rngs = {"dropout": jax.random.fold_in(key, state.step)}

      def loss_fn(params):
          current = {"params": params, "batch_stats": state.batch_stats}
          logits, updates = state.apply_fn(current, x, train=True, rngs=rngs, mutable=["batch_stats"])
          return optax.softmax_cross_entropy_with_integer_labels(logits, y).mean(), updates

      (loss, updates), grads = jax.value_and_grad(loss_fn, has_aux=True)(state.params)
      state = state.apply_gradients(grads=grads)
      state = state.replace(batch_stats=updates["batch_stats"])
      return state, loss


  @jax.jit
  def predict(state, x):
      trained = {"params": state.params, "batch_stats": state.batch_stats}
      return state.apply_fn(trained, x, train=False).argmax(-1)


  for _ in range(12):
      state, loss = train_step(state, images, labels, dropout_key)

  test_images = images[:8]
  assert loss < 0.3
  assert np.mean(np.asarray(predict(state, test_images)) == labels[:8]) > 0.8
mistakes:
- mistake: batch_stats is not marked mutable while training.
  right: ', mutable=["batch_stats"])'
  wrong: )
  fix:
  - mutable=
  - mutable
- mistake: No dropout key is given to apply while training.
  right: 'rngs=rngs, '
  wrong: ' '
  fix:
  - rngs=
  - '''dropout'''
  - '"dropout"'
- mistake: The variables for prediction lack the batch statistics.
  right: 'trained = {"params": state.params, "batch_stats": state.batch_stats}'
  wrong: 'trained = {"params": state.params}'
  fix:
  - batch_stats
  - all collections
- mistake: The train flag is traced, because it is not static in the jitted init.
  right: jax.jit(model.init, static_argnames="train")
  wrong: jax.jit(model.init)
  fix:
  - static_argnames
  - static_argnums
- mistake: The test images are channels-first, as in PyTorch.
  right: test_images = images[:8]
  wrong: test_images = images[:8].transpose(0, 3, 1, 2)
  fix:
  - transpose
  - channels last
  - NHWC
  - channels-last
- mistake: The flatten also flattens the batch axis.
  right: x = x.reshape((x.shape[0], -1))
  wrong: x = x.flatten()
  fix:
  - reshape
  - batch axis
  - batch dimension
- mistake: Dropout is never told whether it is deterministic.
  right: nn.Dropout(0.1, deterministic=not train)
  wrong: nn.Dropout(0.1)
  fix:
  - deterministic=
  - deterministic
- mistake: The pooling window is an integer, as in PyTorch.
  right: window_shape=(2, 2), strides=(2, 2)
  wrong: window_shape=2, strides=2
  fix:
  - tuple
  - (2, 2)
- mistake: A field of the frozen train state is assigned in place.
  right: state = state.replace(batch_stats=updates["batch_stats"])
  wrong: state.batch_stats = updates["batch_stats"]
  fix:
  - .replace(
  - replace
- mistake: The whole dict of updated collections is stored as batch_stats, one level too deep.
  right: batch_stats=updates["batch_stats"]
  wrong: batch_stats=updates
  fix:
  - '["batch_stats"]'
  - '[''batch_stats'']'
  - nested
  - twice

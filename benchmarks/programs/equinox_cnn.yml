program: |
  import equinox as eqx
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax

  rng = np.random.default_rng(0)
  labels = np.arange(10) % 2
  images = (rng.normal(size=(10, 1, 6, 6)) + 2 * labels[:, None, None, None] - 1).astype(np.float32)


  class CNN(eqx.Module):
      layers: list
      head: eqx.nn.Linear

      def __init__(self, key):
          conv_key, head_key = jax.random.split(key)
          self.layers = [eqx.nn.Conv2d(1, 3, kernel_size=3, key=conv_key), jax.nn.relu]
          self.head = eqx.nn.Linear(3 * 4 * 4, 2, key=head_key)

      def __call__(self, x):
          for layer in self.layers:
              x = layer(x)
          x = jnp.ravel(x)
          return self.head(x)


  model = eqx.filter_jit(CNN)(jax.random.key(0))
  model = eqx.tree_at(lambda m: m.head.bias, model, jnp.zeros(2))
  tx = optax.sgd(0.1, momentum=0.5)
  opt_state = tx.init(eqx.filter(model, eqx.is_array))


  def loss_fn(params, static, x, y):
      net = eqx.combine(params, static)
      logits = jax.vmap(net)(x)
      return optax.softmax_cross_entropy_with_integer_labels(logits, y).mean()


  @eqx.filter_jit
  def step(model, opt_state, x, y):
      params, static = eqx.partition(model, eqx.is_array)
      loss, grads = jax.value_and_grad(loss_fn)(params, static, x, y)
      updates, opt_state = tx.update(grads, opt_state)
      model = eqx.apply_updates(model, updates)
      return model, opt_state, loss


  for _ in range(15):
      model, opt_state, loss = step(model, opt_state, images, labels)
  assert loss < 0.1
mistakes:
- mistake: The model is called on a whole batch without vmap.
  right: jax.vmap(net)(x)
  wrong: net(x)
  fix:
  - vmap
  - single example
- mistake: jax.jit is used on a model that holds a function as a leaf.
  right: "@eqx.filter_jit\ndef step"
  wrong: "@jax.jit\ndef step"
  fix:
  - filter_jit
  - partition
- mistake: The optimizer is initialised on the unfiltered model.
  right: tx.init(eqx.filter(model, eqx.is_array))
  wrong: tx.init(model)
  fix:
  - eqx.filter
  - is_array
  - is_inexact_array
- mistake: The images are channels-last.
  right: size=(10, 1, 6, 6)
  wrong: size=(10, 6, 6, 1)
  fix:
  - channels first
  - transpose
  - channels-first
  - moveaxis
- mistake: An attribute is set that is not declared as a field.
  right: "    head: eqx.nn.Linear\n"
  wrong: ' '
  fix:
  - declare
  - annotat
  - field
- mistake: A parameter of the frozen module is assigned in place.
  right: 'model = eqx.tree_at(lambda m: m.head.bias, model, jnp.zeros(2))'
  wrong: model.head.bias = jnp.zeros(2)
  fix:
  - tree_at
  - eqx.tree_at
- mistake: The head's input size assumes that the convolution keeps the image size.
  right: 3 * 4 * 4
  wrong: 3 * 6 * 6
  fix:
  - in_features
  - input size
  - padding
- mistake: A layer is made without a key.
  right: kernel_size=3, key=conv_key)
  wrong: kernel_size=3)
  fix:
  - key=
  - random.key
- mistake: The partitioned halves are unpacked in the wrong order.
  right: params, static = eqx.partition
  wrong: static, params = eqx.partition
  fix:
  - order
  - filter_grad
  - filter_value_and_grad
  - partition
- mistake: An array is flattened with view, as in PyTorch.
  right: x = jnp.ravel(x)
  wrong: x = x.view(-1)
  fix:
  - reshape
  - ravel

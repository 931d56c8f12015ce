program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax
  from flax import nnx

  rng = np.random.default_rng(0)
  labels = rng.integers(0, 3, size=20)
  features = (2 * rng.normal(size=(3, 6))[labels] + 0.3 * rng.normal(size=(20, 6))).astype(np.float32)


  class Classifier(nnx.Module):
      def __init__(self, din, hidden, dout, *, rngs):
          self.layers = nnx.List([nnx.Linear(din, hidden, rngs=rngs)])
          self.head = nnx.Linear(hidden, dout, rngs=rngs)

      def __call__(self, x):
          for layer in self.layers:
              x = nnx.relu(layer(x))
          return self.head(x)


  rngs = nnx.Rngs(0)
  model = nnx.jit(lambda r: Classifier(6, 14, 3, rngs=r))(rngs)
  optimizer = nnx.Optimizer(model, optax.adam(0.05), wrt=nnx.Param)
  metrics = nnx.MultiMetric(accuracy=nnx.metrics.Accuracy(), loss=nnx.metrics.Average("loss"))


  def loss_fn(model, batch):
      logits = model(batch["x"])
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, batch["y"]).mean()
      return loss, logits


  @nnx.jit
  def train_step(model, optimizer, metrics, batch):
      grad_fn = nnx.value_and_grad(loss_fn, has_aux=True)
      (loss, logits), grads = grad_fn(model, batch)
      metrics.update(loss=loss, logits=logits, labels=batch["y"])
      optimizer.update(model, grads)


  for epoch in range(8):
      metrics.reset()
      for start in range(0, 20, 10):
          batch = {"x": features[start : start + 10], "y": labels[start : start + 10]}
          train_step(model, optimizer, metrics, batch)
      result = metrics.compute()

  assert result["loss"] < 0.2
  assert result["accuracy"] > 0.9
mistakes:
- mistake: The optimizer is made without wrt, as in older Flax.
  right: ', wrt=nnx.Param)'
  wrong: )
  fix:
  - wrt=nnx.Param
  - wrt=
- mistake: optimizer.update gets only the gradients, as in older Flax.
  right: optimizer.update(model, grads)
  wrong: optimizer.update(grads)
  fix:
  - update(model, grads)
  - pass the model
- mistake: The layers are kept in a plain Python list.
  right: nnx.List([nnx.Linear(din, hidden, rngs=rngs)])
  wrong: '[nnx.Linear(din, hidden, rngs=rngs)]'
  fix:
  - nnx.List
  - nnx.data
- mistake: A JAX key is passed where nnx.Rngs is wanted.
  right: rngs = nnx.Rngs(0)
  wrong: rngs = jax.random.key(0)
  fix:
  - nnx.Rngs
  - Rngs(
- mistake: A layer is made without rngs, as in PyTorch.
  right: nnx.Linear(hidden, dout, rngs=rngs)
  wrong: nnx.Linear(hidden, dout)
  fix:
  - rngs=
  - nnx.Rngs
- mistake: The head's input size is that of the data, not of the hidden layer.
  right: nnx.Linear(hidden, dout,
  wrong: nnx.Linear(din, dout,
  fix:
  - in_features
  - input size
  - last axis
  - last dimension
- mistake: The Average metric keeps its default argument name, values, but is updated with loss.
  right: nnx.metrics.Average("loss")
  wrong: nnx.metrics.Average()
  fix:
  - argname
  - Average(
  - values=
- mistake: The module defines forward, as in PyTorch, rather than __call__.
  right: 'def __call__(self, x):'
  wrong: 'def forward(self, x):'
  fix:
  - __call__
  - forward
- mistake: The result of value_and_grad with has_aux is unpacked flat.
  right: (loss, logits), grads =
  wrong: loss, logits, grads =
  fix:
  - (loss, aux), grads
  - ), grads
  - nested
- mistake: The batch carries a string entry into the jitted step.
  right: 'batch = {"x": features'
  wrong: 'batch = {"split": "train", "x": features'
  fix:
  - static
  - remove
  - string

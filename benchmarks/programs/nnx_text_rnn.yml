program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax
  from flax import nnx

  rng = np.random.default_rng(0)
  tokens = rng.integers(0, 9, size=(10, 5))
  labels = tokens[:, -1] % 2


  class TextModel(nnx.Module):
      def __init__(self, vocab, width, hidden, rngs):
          self.hidden = hidden
          self.embed = nnx.Embed(vocab, width, rngs=rngs)
          self.dropout = nnx.Dropout(0.1, rngs=rngs)
          self.cell = nnx.Linear(width + hidden, hidden, rngs=rngs)
          self.head = nnx.Linear(hidden, 2, rngs=rngs)

      def __call__(self, ids):
          x = self.dropout(self.embed(ids))
          h0 = jnp.zeros((ids.shape[0], self.hidden))

          @nnx.scan(in_axes=(None, nnx.Carry, 1), out_axes=(nnx.Carry, 1))
          def recur(cell, h, x_t):
              joined = jnp.concatenate([h, x_t], axis=-1)
              h = jnp.tanh(cell(joined))
              return h, h

          last, _ = recur(self.cell, h0, x)
          return self.head(last)


  model = nnx.jit(lambda: TextModel(9, 6, 8, nnx.Rngs(0)))()
  optimizer = nnx.Optimizer(model, optax.sgd(0.3, momentum=0.8), wrt=nnx.Param)


  @nnx.jit
  def train_step(model, optimizer, ids, y):
      def loss_fn(model):
          return optax.softmax_cross_entropy_with_integer_labels(model(ids), y).mean()

      loss, grads = nnx.value_and_grad(loss_fn)(model)
      optimizer.update(model, grads)
      return loss


  @nnx.jit
  @nnx.vmap(in_axes=(None, 0))
  def classify(model, sentence):
      return model(sentence[None])[0].argmax()


  model.train()
  for _ in range(20):
      loss = train_step(model, optimizer, tokens, labels)
  model.eval()
  predicted = classify(model, tokens)
  assert loss < 0.3
  assert np.mean(np.asarray(predicted) == labels) > 0.8
mistakes:
- mistake: Dropout is made without rngs.
  right: nnx.Dropout(0.1, rngs=rngs)
  wrong: nnx.Dropout(0.1)
  fix:
  - rngs=
  - nnx.Rngs
- mistake: The scan runs over the batch axis rather than the time axis.
  right: in_axes=(None, nnx.Carry, 1)
  wrong: in_axes=(None, nnx.Carry, 0)
  fix:
  - in_axes
  - time axis
  - swapaxes
  - transpose
- mistake: The scan body returns only the carry.
  right: return h, h
  wrong: return h
  fix:
  - out_axes
  - pair
  - 'carry, '
- mistake: The initial hidden state has the dtype of the token ids.
  right: jnp.zeros((ids.shape[0], self.hidden))
  wrong: jnp.zeros((ids.shape[0], self.hidden), dtype=ids.dtype)
  fix:
  - dtype
  - float
- mistake: The sizes are given to zeros as separate arguments, as in PyTorch.
  right: jnp.zeros((ids.shape[0], self.hidden))
  wrong: jnp.zeros(ids.shape[0], self.hidden)
  fix:
  - tuple
  - zeros((
- mistake: concatenate is given dim, as in PyTorch.
  right: '[h, x_t], axis=-1)'
  wrong: '[h, x_t], dim=-1)'
  fix:
  - axis=
  - axis
- mistake: vmap maps over the model as well as the sentences.
  right: '@nnx.vmap(in_axes=(None, 0))'
  wrong: '@nnx.vmap'
  fix:
  - in_axes
  - None
- mistake: eval() returns None, and its result replaces the model.
  right: model.eval()
  wrong: model = model.eval()
  fix:
  - in place
  - returns None
  - in-place
- mistake: The token ids are floats.
  right: tokens = rng.integers(0, 9, size=(10, 5))
  wrong: tokens = rng.integers(0, 9, size=(10, 5)).astype(np.float32)
  fix:
  - int32
  - astype
  - integer
- mistake: The tokens are a list of Python lists rather than an array.
  right: train_step(model, optimizer, tokens, labels)
  wrong: train_step(model, optimizer, tokens.tolist(), labels)
  fix:
  - jnp.array
  - asarray
  - np.array

program: |
  import flax.linen as nn
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax

  VOCAB, LENGTH, WIDTH, HEADS = 11, 6, 8, 2
  rng = np.random.default_rng(0)
  tokens = rng.integers(1, VOCAB, size=(10, LENGTH))
  tokens[::2, -2:] = 0
  targets = tokens % 3


  class Encoder(nn.Module):
      width: int
      heads: int

      @nn.compact
      def __call__(self, ids):
          valid = ids > 0
          mask = nn.make_attention_mask(valid, valid)
          x = nn.Embed(num_embeddings=VOCAB, features=self.width)(ids)
          positions = self.param("positions", nn.initializers.normal(0.02), (LENGTH, self.width))
          x = x + positions
          attention = nn.MultiHeadDotProductAttention(num_heads=self.heads)
          x = x + attention(x, mask=mask)
          x = nn.LayerNorm()(x)
          return nn.Dense(3)(x)


  model = Encoder(width=WIDTH, heads=HEADS)
  dummy = jnp.ones((1, LENGTH), dtype=jnp.int32)
  variables = jax.jit(model.init)(jax.random.key(0), dummy)
  tx = optax.sgd(0.5)
  opt_state = tx.init(variables)


  def loss_fn(variables, ids, y):
      logits = model.apply(variables, ids)
      losses = optax.softmax_cross_entropy_with_integer_labels(logits, y)
      keep = ids > 0
      return jnp.sum(losses * keep) / keep.sum()


  @jax.jit
  def step(variables, opt_state, ids, y):
      loss, grads = jax.value_and_grad(loss_fn)(variables, ids, y)
      updates, opt_state = tx.update(grads, opt_state)
      return optax.apply_updates(variables, updates), opt_state, loss


  batch = jnp.asarray(tokens)
  for _ in range(20):
      variables, opt_state, loss = step(variables, opt_state, batch, targets)
  assert loss < 0.3
mistakes:
- mistake: The dummy token ids are floats, the default of jnp.ones.
  right: jnp.ones((1, LENGTH), dtype=jnp.int32)
  wrong: jnp.ones((1, LENGTH))
  fix:
  - int32
  - astype
  - integer
- mistake: The width is not divisible by the number of heads.
  right: 11, 6, 8, 2
  wrong: 11, 6, 8, 3
  fix:
  - divisible
  - multiple of
  - num_heads
- mistake: The padding mask of shape (batch, length) is used directly as the attention mask.
  right: mask = nn.make_attention_mask(valid, valid)
  wrong: mask = valid
  fix:
  - make_attention_mask
  - None, None
  - mask
- mistake: Padding is dropped by boolean indexing under jit.
  right: jnp.sum(losses * keep) / keep.sum()
  wrong: losses[keep].mean()
  fix:
  - jnp.where
  - where=
- mistake: self.param is given an array rather than an initializer function.
  right: nn.initializers.normal(0.02), (LENGTH, self.width))
  wrong: jnp.zeros((LENGTH, self.width)))
  fix:
  - initializer
  - lambda
  - function
- mistake: The positional table is made for a longer sequence and not sliced.
  right: (LENGTH, self.width))
  wrong: (16, self.width))
  fix:
  - slice
  - '[:'
  - same length
  - same shape
- mistake: LayerNorm is given the input as a constructor argument.
  right: nn.LayerNorm()(x)
  wrong: nn.LayerNorm(x)
  fix:
  - ()(x)
  - call the
  - instance
  - construct
- mistake: Padding is written into a JAX array in place.
  right: batch = jnp.asarray(tokens)
  wrong: "batch = jnp.asarray(tokens)\nbatch[:, -1] = 0"
  fix:
  - .at[
  - .set(
- mistake: The variables are left out of apply.
  right: model.apply(variables, ids)
  wrong: model.apply(ids)
  fix:
  - variables
  - params
- mistake: The logits are transposed to (batch, classes, length), as PyTorch's cross entropy wants.
  right: return nn.Dense(3)(x)
  wrong: return nn.Dense(3)(x).transpose(0, 2, 1)
  fix:
  - last axis
  - axis=
  - transpose
  - last dimension

program: |
  import flax.linen as nn
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax

  rng = np.random.default_rng(0)
  data = (rng.random((14, 10)) < np.linspace(0, 1, 10) ** 3).astype(np.float32)


  class VAE(nn.Module):
      latents: int
      outputs: int

      def setup(self):
          self.encoder = nn.Dense(2 * self.latents)
          self.decoder = nn.Dense(self.outputs)

      def __call__(self, x):
          mean, logvar = jnp.split(self.encoder(x), 2, axis=-1)
          key = self.make_rng("latent")
          eps = jax.random.normal(key, mean.shape)
          z = mean + jnp.exp(0.5 * logvar) * eps
          return self.decoder(z), mean, logvar

      def generate(self, z):
          return nn.sigmoid(self.decoder(z))


  model = VAE(latents=3, outputs=10)
  key = jax.random.key(0)
  key, params_key, latent_key = jax.random.split(key, 3)
  params = jax.jit(model.init)({"params": params_key, "latent": latent_key}, data)["params"]
  tx = optax.adam(0.1)
  opt_state = tx.init(params)


  def elbo_loss(params, x, key):
      logits, mean, logvar = model.apply({"params": params}, x, rngs={"latent": key})
      reconstruction = optax.sigmoid_binary_cross_entropy(logits, x).sum(-1)
      kl = -0.5 * jnp.sum(1 + logvar - mean**2 - jnp.exp(logvar), axis=-1)
      return jnp.mean(reconstruction + kl)


  @jax.jit
  def step(params, opt_state, x, key):
      loss, grads = jax.value_and_grad(elbo_loss)(params, x, key)
      updates, opt_state = tx.update(grads, opt_state)
      return optax.apply_updates(params, updates), opt_state, loss


  losses = []
  for _ in range(20):
      key, step_key = jax.random.split(key)
      params, opt_state, loss = step(params, opt_state, data, step_key)
      losses.append(float(loss))

  prior = rng.normal(size=(6, 3)).astype(np.float32)
  samples = model.apply({"params": params}, prior, method=VAE.generate)
  assert samples.shape == (6, 10)
  assert losses[-1] < 0.8 * losses[0]
mistakes:
- mistake: apply gets no key for the latent stream.
  right: ', x, rngs={"latent": key})'
  wrong: ', x)'
  fix:
  - rngs=
  - rngs
- mistake: The result of split is not unpacked, so the step gets two keys.
  right: key, step_key = jax.random.split(key)
  wrong: step_key = jax.random.split(key)
  fix:
  - unpack
  - single key
  - key, subkey
  - one key
- mistake: split makes two keys by default, and three are unpacked.
  right: jax.random.split(key, 3)
  wrong: jax.random.split(key)
  fix:
  - split(key, 3)
  - num=
  - number of keys
- mistake: The shape is given to random.normal without a key, as in NumPy.
  right: jax.random.normal(key, mean.shape)
  wrong: jax.random.normal(mean.shape)
  fix:
  - key as
  - first argument
  - random.key(
  - normal(key
- mistake: The encoder's output is split along the batch axis.
  right: jnp.split(self.encoder(x), 2, axis=-1)
  wrong: jnp.split(self.encoder(x), 2)
  fix:
  - axis
  - axis=-1
- mistake: The loss is one value per example rather than a scalar.
  right: return jnp.mean(reconstruction + kl)
  wrong: return reconstruction + kl
  fix:
  - mean
  - sum
- mistake: A method of the unbound module is called directly rather than through apply.
  right: 'model.apply({"params": params}, prior, method=VAE.generate)'
  wrong: model.generate(prior)
  fix:
  - apply
  - bind
- mistake: The latent samples have the wrong width for the decoder.
  right: size=(6, 3)
  wrong: size=(3, 6)
  fix:
  - last axis
  - features
  - same shape
  - last dimension
- mistake: NumPy's exp is used on a traced value.
  right: z = mean + jnp.exp(0.5 * logvar) * eps
  wrong: z = mean + np.exp(0.5 * logvar) * eps
  fix:
  - jnp
  - jax.numpy
- mistake: The reconstruction term is not summed over pixels before the KL term is added.
  right: (logits, x).sum(-1)
  wrong: (logits, x)
  fix:
  - sum
  - '[:, None]'
  - keepdims
  - axis

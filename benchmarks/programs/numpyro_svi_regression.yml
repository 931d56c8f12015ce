program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  import numpyro
  import numpyro.distributions as dist
  from numpyro.infer import SVI, Predictive, Trace_ELBO

  rng = np.random.default_rng(0)
  true_w = np.array([1.0, -1.0, 0.5])
  features = rng.normal(size=(14, 3)).astype(np.float32)
  targets = (features @ true_w + 0.1 * rng.normal(size=14)).astype(np.float32)


  def model(x, y=None):
      prior = dist.Normal(jnp.zeros(3), 2.0).to_event(1)
      w = numpyro.sample("w", prior)
      noise = numpyro.param("noise", 0.5, constraint=dist.constraints.positive)
      mean = x @ w
      with numpyro.plate("data", x.shape[0]):
          numpyro.sample("obs", dist.Normal(mean, noise), obs=y)


  def guide(x, y=None):
      loc = numpyro.param("loc", jnp.zeros(3))
      scale = numpyro.param("scale", 0.1, constraint=dist.constraints.positive)
      numpyro.sample("w", dist.Normal(loc, scale).to_event(1))


  optimizer = numpyro.optim.Adam(0.1)
  svi = SVI(model, guide, optimizer, loss=Trace_ELBO())
  fit_key, predict_key = jax.random.split(jax.random.key(0))
  state = jax.jit(svi.init)(fit_key, features, targets)
  update = jax.jit(svi.update)
  losses = []
  for _ in range(20):
      state, loss = update(state, features, targets)
      losses.append(float(loss))

  params = svi.get_params(state)
  predictive = Predictive(model, guide=guide, params=params, num_samples=20)
  new_x = features[:6]
  draws = jax.jit(predictive)(predict_key, new_x)
  forecast = np.asarray(draws["obs"]).mean(axis=0)

  assert losses[-1] < losses[0]
  assert np.abs(forecast - new_x @ true_w).mean() < 0.7
mistakes:
- mistake: The loss class is passed rather than an instance.
  right: loss=Trace_ELBO()
  wrong: loss=Trace_ELBO
  fix:
  - Trace_ELBO()
  - instance
  - parenthes
- mistake: The guide does not take the model's arguments.
  right: 'def guide(x, y=None):'
  wrong: 'def guide():'
  fix:
  - same arguments
  - signature
  - same parameters
- mistake: Predictive is called without a key, as in Pyro.
  right: (predict_key, new_x)
  wrong: (new_x)
  fix:
  - key
  - rng_key
- mistake: Predictive gets a guide but no num_samples.
  right: ', num_samples=20)'
  wrong: )
  fix:
  - num_samples=
  - num_samples
- mistake: The plate has the fixed size of the training set, so prediction on fewer rows fails.
  right: numpyro.plate("data", x.shape[0])
  wrong: numpyro.plate("data", 14)
  fix:
  - shape[0]
  - len(
  - size of the plate
  - plate's size
- mistake: Two sites have the same name.
  right: 'numpyro.sample("obs", '
  wrong: 'numpyro.sample("w", '
  fix:
  - unique
  - rename
  - different name
- mistake: The weights are the distribution itself, not a sample of it.
  right: w = numpyro.sample("w", prior)
  wrong: w = prior
  fix:
  - numpyro.sample
  - sample(
- mistake: The features are multiplied elementwise by the weights.
  right: mean = x @ w
  wrong: mean = x * w
  fix:
  - '@'
  - dot
  - sum
- mistake: The observations have no default, so Predictive cannot call the model without them.
  right: 'def model(x, y=None):'
  wrong: 'def model(x, y):'
  fix:
  - =None
  - default
- mistake: The pair that svi.update returns is not unpacked.
  right: "    state, loss = update(state, features, targets)\n    losses.append(float(loss))"
  wrong: '    state = update(state, features, targets)'
  fix:
  - unpack
  - state, loss

program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  import numpyro
  import numpyro.distributions as dist
  from numpyro.infer import MCMC, NUTS, init_to_value

  rng = np.random.default_rng(0)
  true_effects = np.array([-1.0, 0.5, 2.0])
  school = np.arange(18) % 3
  scores = (true_effects[school] + 0.5 * rng.normal(size=18)).astype(np.float32)


  def model(school, n_schools, scores=None):
      mu = numpyro.sample("mu", dist.Normal(0.0, 3.0))
      tau = numpyro.sample("tau", dist.HalfNormal(2.0))
      with numpyro.plate("schools", n_schools):
          effect = numpyro.sample("effect", dist.Normal(mu, tau))
      expected = effect[school]
      with numpyro.plate("pupils", len(school)):
          numpyro.sample("score", dist.Normal(expected, 0.5), obs=scores)


  start = {"mu": 0.0, "tau": 1.0, "effect": jnp.zeros(3)}
  kernel = NUTS(
      model,
      step_size=0.15,
      adapt_step_size=False,
      adapt_mass_matrix=False,
      max_tree_depth=3,
      init_strategy=init_to_value(values=start),
  )


  @jax.jit
  def fit(key):
      mcmc = MCMC(kernel, num_warmup=8, num_samples=12, progress_bar=False)
      mcmc.run(key, school, 3, scores=scores)
      return mcmc.get_samples()


  key = jax.random.key(0)
  samples = fit(key)
  estimate = np.asarray(samples["effect"]).mean(axis=0)
  group_means = np.array([scores[school == j].mean() for j in range(3)])

  assert samples["effect"].shape == (12, 3)
  assert np.allclose(estimate, group_means, atol=0.5)
mistakes:
- mistake: The group indices are floats.
  right: expected = effect[school]
  wrong: expected = effect[school.astype(np.float32)]
  fix:
  - astype
  - integer
  - int32
- mistake: The group effects are not indexed by group before they meet the observations.
  right: expected = effect[school]
  wrong: expected = effect
  fix:
  - index
  - '[group'
- mistake: The observations are in a plate of the size of the groups.
  right: numpyro.plate("pupils", len(school))
  wrong: numpyro.plate("pupils", n_schools)
  fix:
  - plate
  - len(
- mistake: An integer seed is passed rather than a key.
  right: key = jax.random.key(0)
  wrong: key = 0
  fix:
  - random.key
  - PRNGKey
- mistake: num_warmup and num_samples are positional, as in old NumPyro.
  right: num_warmup=8, num_samples=12
  wrong: 8, 12
  fix:
  - num_warmup=
  - keyword
- mistake: MCMC is given the model rather than a kernel.
  right: MCMC(kernel,
  wrong: MCMC(model,
  fix:
  - NUTS(
  - kernel
- mistake: The result of run, which is None, is used as the samples.
  right: "    mcmc.run(key, school, 3, scores=scores)\n    return mcmc.get_samples()"
  wrong: '    return mcmc.run(key, school, 3, scores=scores)'
  fix:
  - get_samples
  - returns None
- mistake: The model is called rather than passed to NUTS.
  right: "    model,\n"
  wrong: "    model(school, 3, scores),\n"
  fix:
  - NUTS(model)
  - without calling
  - function itself
  - seed
- mistake: The distribution's sample method is called without a key, as in PyTorch.
  right: mu = numpyro.sample("mu", dist.Normal(0.0, 3.0))
  wrong: mu = dist.Normal(0.0, 3.0).sample()
  fix:
  - numpyro.sample
  - key
- mistake: The number of groups is computed with JAX under jit, so the plate's size is traced.
  right: mcmc.run(key, school, 3,
  wrong: mcmc.run(key, school, jnp.max(school) + 1,
  fix:
  - static
  - Python int
  - outside
  - np.max

id: "47bb8bfe1f50"
repo: pyro-ppl/numpyro
slug: discrete-site-without-enumerate-support
writtenBy: model
errorMessage: "This algorithm might only work for discrete sites with enumerate support. But the {dist_name} distribution at site {k} does not have enumerate support."
errorClass: RuntimeError
documentation: >-
  Gradient-based inference cannot move a discrete variable, so NumPyro tries to sum over all its values.
  That is impossible for a distribution with no upper limit, such as Poisson. A site counts as latent
  whenever its `obs` is missing or `None`.
solutions:
  - cause: The site is your likelihood, but the data did not reach it.
    fix: >-
      Write `obs=y` in that `numpyro.sample`, and pass the data when you fit: `mcmc.run(key, y=y)`.
      A default of `y=None` hides a forgotten argument. Draw predictions afterwards with
      `Predictive`.
    sign: The site has a name that is usual for observations.
    when: {value: k, holds: [obs*, '*_obs', y, likelihood]}
    example: |
      import jax
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      def model(y=None):
          rate = numpyro.sample("rate", dist.Gamma(2.0, 1.0))
          numpyro.sample("y", dist.Poisson(rate), obs=y)

      key = jax.random.key(0)
      mcmc = MCMC(NUTS(model), num_warmup=50, num_samples=100, progress_bar=False)

      # before
      mcmc.run(key)

      # after
      mcmc.run(key, y=6)
      assert abs(mcmc.get_samples()["rate"].mean() - 4.0) < 0.8  # Gamma(8, 2) has mean 4
  - cause: The model really has an unobserved count.
    fix: >-
      Sum it out by hand over a range that holds nearly all its mass, with `logsumexp` and
      `numpyro.factor`. Or use a `Categorical` over that range, which NumPyro can enumerate once
      `funsor` is installed.
    sign: The message names a quantity for which you have no data.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer.util import initialize_model, log_density

      # before
      def model():
          n = numpyro.sample("n", dist.Poisson(3.0))
          numpyro.sample("seen", dist.Binomial(n, 0.5), obs=0)

      initialize_model(jax.random.key(0), model)  # the first thing that NUTS does

      # after
      def model():
          n = jnp.arange(30)
          joint = dist.Poisson(3.0).log_prob(n) + dist.Binomial(n, 0.5).log_prob(0)
          numpyro.factor("seen", jax.nn.logsumexp(joint))

      assert jnp.isclose(log_density(model, (), {}, {})[0], -1.5, atol=1e-4)
tags: [inference-tools]
backgroundTag: numpyro-inference

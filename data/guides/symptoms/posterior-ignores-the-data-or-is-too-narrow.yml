id: posterior-ignores-the-data-or-is-too-narrow
repo: pyro-ppl/numpyro
slug: posterior-ignores-the-data-or-is-too-narrow
writtenBy: model
title: The posterior ignores the data, or is far too narrow
symptoms:
  - posterior looks the same as the prior
  - credible intervals are implausibly tight
  - Predictive returns the observed values in every draw
  - posterior predictive has zero variance
  - regression slope comes out near zero in NumPyro
  - minibatch SVI gives a wider posterior than the full data
  - MCMC just samples the prior
  - Bayesian fit is overconfident
  - observed variable shows up among the samples
  - likelihood seems to have no effect
  - uncertainty is much too small or too large with a plate
documentation: >-
  NumPyro adds up the log probability of each site in whatever shape broadcasting gives it. Data counts only if
  it reaches `obs=`, and counts many times if its shape is broadcast. A site that is given `obs` returns that
  value, in prediction as in inference.
diagnostic:
  text: >-
    Run this with the arguments that you give to `mcmc.run`, `svi.run` or `Predictive`. For inference, the
    data's site must be observed, with one term for each observation, and with a scale if it is a minibatch. For
    prediction it must not be observed.
  setup: |
    import jax.numpy as jnp
    import numpyro
    import numpyro.distributions as dist

    def model(x, y=None):
        slope = numpyro.sample("slope", dist.Normal())
        numpyro.sample("y", dist.Normal(slope * x), obs=y)

    args = jnp.arange(10.0), jnp.arange(10.0)[:, None]
  code: |
    trace = numpyro.handlers.trace(numpyro.handlers.seed(model, 0)).get_trace(*args)
    for name, site in trace.items():
        if site["type"] == "sample":
            terms = site["fn"].log_prob(site["value"]).shape
            print(name, "| observed:", site["is_observed"], "| terms:", terms, "| scale:", site["scale"])
solutions:
  - cause: >-
      The observations are not passed to `run`, so `obs` keeps its default of `None` and the site is sampled as
      an unknown.
    sign: >-
      The site is not observed, and it appears in `mcmc.get_samples()`.
    fix: >-
      Pass the data, as in `mcmc.run(key, x, y=y)`, and make sure that the site has `obs=y`.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      def model(x, y=None):
          slope = numpyro.sample("slope", dist.Normal(0.0, 2.0))
          numpyro.sample("y", dist.Normal(slope * x), obs=y)

      x = jnp.linspace(-2.0, 2.0, 20)
      mcmc = MCMC(NUTS(model), num_warmup=200, num_samples=300, progress_bar=False)

      # before
      mcmc.run(jax.random.key(0), x)
      slope = mcmc.get_samples()["slope"]
      assert abs(slope.mean() - 3.0) < 0.2, f"the slope is {slope.mean():.1f} +- {slope.std():.1f}, not 3"

      # after
      mcmc.run(jax.random.key(0), x, y=3.0 * x)
      slope = mcmc.get_samples()["slope"]
      assert abs(slope.mean() - 3.0) < 0.2, f"the slope is {slope.mean():.1f} +- {slope.std():.1f}, not 3"
  - cause: >-
      The observations have the shape `(N, 1)` and the mean `(N,)`, or the reverse, so every observation is
      scored against every row.
    sign: >-
      The site has `(N, N)` terms, and the posterior is both narrow and in the wrong place.
    fix: >-
      Flatten the column with `squeeze(-1)`, so that the distribution and `obs` have the same shape. The
      intervals become wider, because each observation now counts once.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      def model(x, y):
          slope = numpyro.sample("slope", dist.Normal(0.0, 10.0))
          numpyro.sample("y", dist.Normal(slope * x), obs=y)

      x = jnp.linspace(-2.0, 2.0, 20)
      y = 3.0 * x[:, None]
      mcmc = MCMC(NUTS(model), num_warmup=200, num_samples=300, progress_bar=False)

      # before
      mcmc.run(jax.random.key(0), x, y)
      slope = mcmc.get_samples()["slope"]
      assert abs(slope.mean() - 3.0) < 0.2, f"the slope is {slope.mean():.2f} +- {slope.std():.2f}, not 3"

      # after
      mcmc.run(jax.random.key(0), x, y.squeeze(-1))
      slope = mcmc.get_samples()["slope"]
      assert abs(slope.mean() - 3.0) < 0.2, f"the slope is {slope.mean():.2f} +- {slope.std():.2f}, not 3"
  - cause: >-
      `Predictive` is called with the observations, so the observed site returns them instead of drawing.
    sign: >-
      Every predictive draw equals the data.
    fix: >-
      Call `Predictive` with `y=None`. If the model takes a size from `y`, get it from the predictors or from a
      separate argument.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import Predictive

      def model(x, y=None):
          slope = numpyro.sample("slope", dist.Normal())
          numpyro.sample("y", dist.Normal(slope * x, 1.0), obs=y)

      x = jnp.arange(3.0)
      predict = Predictive(model, {"slope": jnp.full(1000, 3.0)})

      # before
      spread = predict(jax.random.key(0), x, y=3.0 * x)["y"].std(axis=0)
      assert jnp.allclose(spread, 1.0, atol=0.1), f"the draws have the spread {spread}, not 1"

      # after
      spread = predict(jax.random.key(0), x, y=None)["y"].std(axis=0)
      assert jnp.allclose(spread, 1.0, atol=0.1), f"the draws have the spread {spread}, not 1"
  - cause: >-
      The model gets minibatches but not the size of the dataset, so it weighs the prior against one batch
      alone.
    sign: >-
      The site's scale is `None`, and the posterior is too wide and too close to the prior.
    fix: >-
      Declare the full size with `numpyro.plate("data", N, subsample_size=len(batch))`, which scales the
      likelihood by `N / len(batch)`. Use this with SVI; plain NUTS needs all of the data.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer.util import log_density

      def posterior_sd(model):
          def log_joint(mu):
              return log_density(numpyro.handlers.seed(model, 0), (jnp.ones(10),), {}, {"mu": mu})[0]

          return (-jax.hessian(log_joint)(0.0)) ** -0.5  # exact for a normal posterior

      # before
      def model(batch):
          mu = numpyro.sample("mu", dist.Normal())
          with numpyro.plate("data", len(batch)):
              numpyro.sample("y", dist.Normal(mu), obs=batch)

      sd = posterior_sd(model)
      assert jnp.isclose(sd, 1001**-0.5), f"the posterior's sd is {sd:.3f}, but 1000 observations give 0.032"

      # after
      def model(batch):
          mu = numpyro.sample("mu", dist.Normal())
          with numpyro.plate("data", 1000, subsample_size=len(batch)):
              numpyro.sample("y", dist.Normal(mu), obs=batch)

      sd = posterior_sd(model)
      assert jnp.isclose(sd, 1001**-0.5), f"the posterior's sd is {sd:.3f}, but 1000 observations give 0.032"
references:
  - https://github.com/pyro-ppl/numpyro/issues/1278
  - https://github.com/pyro-ppl/numpyro/issues/1309
tags: [mcmc, broadcasting]
backgroundTag: does-not-learn

id: "640a949fe1a5"
repo: pyro-ppl/numpyro
slug: discrete-latents-need-funsor
writtenBy: model
errorMessage: "Looking like you want to do inference for models with discrete latent variables. This is an experimental feature. You need to install `funsor` to be able to use this feature. It can be installed with `pip install funsor`."
errorClass: ImportError
symptoms:
  - NUTS with an unobserved categorical variable asks for another package
  - forgot obs on a Bernoulli likelihood and MCMC fails to import
  - mixture model with sampled assignments does not run
documentation: >-
  The model has a discrete site with no observed value. NumPyro sums such sites out with the `funsor`
  package, which is not installed along with it. Often the site was meant to be observed.
solutions:
  - cause: A Bernoulli, Categorical or Binomial site has no data, by mistake or by design.
    fix: >-
      If it is your likelihood, add `obs=y` and pass `y` to `run`; nothing needs installing. If it is
      truly latent, run `pip install funsor` and mark it with `infer={"enumerate": "parallel"}`. For a
      mixture, `dist.MixtureSameFamily` needs no discrete site.
    example: |
      import jax
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      def model(y=None):
          p = numpyro.sample("p", dist.Beta(1.0, 1.0))
          numpyro.sample("y", dist.Binomial(8, p), obs=y)

      key = jax.random.key(0)
      mcmc = MCMC(NUTS(model), num_warmup=50, num_samples=100, progress_bar=False)

      # before
      mcmc.run(key)

      # after
      mcmc.run(key, y=7)
      assert abs(mcmc.get_samples()["p"].mean() - 0.8) < 0.1  # Beta(8, 2) has mean 0.8
tags: [model-primitives]
backgroundTag: missing-dependency

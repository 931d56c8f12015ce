id: run-missing-rng-key
repo: pyro-ppl/numpyro
slug: run-missing-rng-key
writtenBy: model
errorMessage: "MCMC.run() missing 1 required positional argument: 'rng_key'"
wordings:
  - "Predictive.__call__() missing 1 required positional argument: 'rng_key'"
  - "run() missing 1 required positional argument: 'rng_key'"
errorClass: TypeError
documentation: >-
  Unlike Pyro's, NumPyro's `MCMC.run` and `Predictive` take a PRNG key before the model's arguments.
solutions:
  - cause: Only the data were passed.
    fix: >-
      Put a key first: `mcmc.run(jax.random.key(0), y=y)` or `predictive(jax.random.key(1), x=x)`. An
      integer seed is not accepted in its place.
    example: |
      import jax
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      def model(y=None):
          mu = numpyro.sample("mu", dist.Normal(0.0, 1.0))
          numpyro.sample("y", dist.Normal(mu, 1.0), obs=y)

      key = jax.random.key(0)
      mcmc = MCMC(NUTS(model), num_warmup=50, num_samples=100, progress_bar=False)

      # before
      mcmc.run(y=4.0)

      # after
      mcmc.run(key, y=4.0)
      assert abs(mcmc.get_samples()["mu"].mean() - 2.0) < 0.5  # the exact posterior mean is 2
tags: [mcmc, random]
backgroundTag: missing-random-key

id: "1a4566b88aaf"
repo: pyro-ppl/numpyro
slug: predictive-batch-shapes-differ
writtenBy: model
errorMessage: "Batch shapes at site {name} and {prototype_site} should be the same, but got {batch_ndims} and {batch_shape}"
errorClass: ValueError
compare: shapes
documentation: >-
  Every array in `posterior_samples` must start with the same axis of draws. The two named entries do
  not.
solutions:
  - cause: The dict holds fitted parameters or fixed values, which have no axis of draws.
    fix: >-
      Pass SVI's result as `params=`, together with `guide=` and `num_samples=`. To fix a site at one
      value, wrap the model in `numpyro.handlers.condition`. When thinning draws, slice every entry
      alike.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import Predictive

      def model(y=None):
          mu = numpyro.sample("mu", dist.Normal(0.0, 1.0))
          numpyro.sample("y", dist.Normal(mu, 1.0), obs=y)

      key = jax.random.key(0)

      def guide(y=None):
          numpyro.sample("mu", dist.Normal(numpyro.param("loc", 0.0), 0.1))

      params = {"loc": jnp.array(2.0)}  # as in the result of svi.run
      params["weights"] = jnp.zeros(3)

      # before
      draws = Predictive(model, params)(key)

      # after
      draws = Predictive(model, guide=guide, params=params, num_samples=200)(key)
      assert abs(draws["y"].mean() - 2.0) < 0.3
tags: [inference-tools]
backgroundTag: numpyro-inference

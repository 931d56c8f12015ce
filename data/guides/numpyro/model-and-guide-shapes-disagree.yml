id: "e49ad54f1363"
repo: pyro-ppl/numpyro
slug: model-and-guide-shapes-disagree
writtenBy: model
errorMessage: "Model and guide shapes disagree at site '{name}': {model_shape} vs {guide_shape}"
wordings:
  - "Model and guide shapes disagree at site: '{site}': {model_shape} vs {guide_shape}"
errorClass: ValueError
compare: shapes
documentation: >-
  The guide's draw replaces the model's at this site, so both must have one shape. The model's is
  printed first.
solutions:
  - cause: The guide's parameters have another shape, or the site is inside a plate on one side only.
    fix: >-
      Give the guide's `numpyro.param` values the shape of the latent, and repeat the model's plates
      around the site. If the sizes are those of your training and test sets, the latent has one value
      per row, and the fitted guide does not apply to new rows.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import SVI, Trace_ELBO

      def model(y=None):
          mu = numpyro.sample("mu", dist.Normal(0.0, 1.0))
          numpyro.sample("y", dist.Normal(mu, 1.0), obs=y)

      key = jax.random.key(0)

      # before
      def guide(y):
          numpyro.sample("mu", dist.Normal(numpyro.param("loc", jnp.zeros(3)), 0.7))

      Trace_ELBO().loss(key, {}, model, guide, 4.0)

      # after
      def guide(y):
          numpyro.sample("mu", dist.Normal(numpyro.param("loc", 0.0), 0.7))

      svi = SVI(model, guide, numpyro.optim.Adam(0.05), Trace_ELBO())
      params = svi.run(key, 200, 4.0, progress_bar=False).params
      assert abs(params["loc"] - 2.0) < 0.3  # the exact posterior mean is 2
tags: [model-primitives]
backgroundTag: numpyro-model-sites

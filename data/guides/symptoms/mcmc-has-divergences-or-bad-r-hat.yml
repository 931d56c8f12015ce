id: mcmc-has-divergences-or-bad-r-hat
repo: pyro-ppl/numpyro
slug: mcmc-has-divergences-or-bad-r-hat
writtenBy: model
title: MCMC reports divergences or a high r_hat
symptoms:
  - number of divergences is not zero in print_summary
  - NUTS chains do not converge or mix
  - Rhat far above 1 and a tiny n_eff
  - divergent transitions in a hierarchical model
  - each chain settles on a different value
  - low effective sample size, trace plot gets stuck
  - HMC has trouble with Neal's funnel
  - label switching in a mixture model
  - posterior is multimodal and the chains disagree
  - samples pile up at a boundary
  - poor ESS or strong autocorrelation
documentation: >-
  A divergence means that NUTS could not follow the posterior with its step size, so the samples may miss that
  region. An `r_hat` above about 1.01 means that the chains, or their halves, disagree. Both usually come from
  how the model is written, and more samples do not cure that.
diagnostic:
  text: >-
    Run this after sampling with at least two chains. Divergences point to a funnel or a hard boundary. A high
    `r_hat` without divergences, with chains whose means are far apart, points to several modes.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpyro
    import numpyro.distributions as dist
    from numpyro.infer import MCMC, NUTS

    def model():
        w = numpyro.sample("w", dist.Normal(0.0, 3.0))
        numpyro.sample("y", dist.Normal(w**2, 0.2), obs=4.0)

    mcmc = MCMC(NUTS(model), num_warmup=200, num_samples=200, num_chains=2, chain_method="vectorized", progress_bar=False)
    mcmc.run(jax.random.key(0), init_params={"w": jnp.array([-1.5, 1.5])})
  code: |
    print("divergences:", mcmc.get_extra_fields()["diverging"].sum())
    for name, x in mcmc.get_samples(group_by_chain=True).items():
        r_hat = numpyro.diagnostics.split_gelman_rubin(x).max()
        means = [f"{chain.mean():.1f}" for chain in x]
        print(name, "| r_hat above 1.01:", r_hat > 1.01, "| chain means:", *means)
solutions:
  - cause: >-
      Group effects are drawn with a scale that is itself a parameter, which makes a funnel that narrows as the
      scale nears 0.
    sign: >-
      The divergent samples have small values of that scale.
    fix: >-
      Use the non-centered form, with `numpyro.handlers.reparam(model, config={"effect": LocScaleReparam(0)})`.
      The posterior is the same, and a site `effect_decentered` is added. For a few remaining divergences raise
      `target_accept_prob`, which costs more steps; groups with much data may sample better centered.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS
      from numpyro.infer.reparam import LocScaleReparam

      def model():
          scale = numpyro.sample("scale", dist.HalfNormal(1.0))
          with numpyro.plate("groups", 8):
              effect = numpyro.sample("effect", dist.Normal(0.0, scale))
              numpyro.sample("y", dist.Normal(effect, 5.0), obs=jnp.linspace(-4.0, 4.0, 8))

      def fit(model):
          mcmc = MCMC(NUTS(model), num_warmup=500, num_samples=2000, progress_bar=False)
          mcmc.run(jax.random.key(0))
          return mcmc.get_extra_fields()["diverging"].sum(), (mcmc.get_samples()["scale"] < 0.1).mean()

      # before
      divergences, small = fit(model)
      assert divergences == 0 and 0.05 < small < 0.12, f"{divergences} divergences; {small:.0%} of the scales are below 0.1, not about 9%"

      # after
      divergences, small = fit(numpyro.handlers.reparam(model, config={"effect": LocScaleReparam(0)}))
      assert divergences == 0 and 0.05 < small < 0.12, f"{divergences} divergences; {small:.0%} of the scales are below 0.1, not about 9%"
  - cause: >-
      A parameter that must be positive has a prior on all real numbers, so the sampler steps into values where
      the likelihood is undefined.
    sign: >-
      There are many divergences, and the samples crowd against the boundary.
    fix: >-
      Choose a prior with the right support, such as `dist.HalfNormal` for a scale or a rate and `dist.Beta` for
      a probability. NumPyro then samples a transformed value that has no boundary.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS, init_to_value

      def model(prior):
          rate = numpyro.sample("rate", prior)
          numpyro.sample("counts", dist.Poisson(rate), obs=jnp.array([0, 0, 1, 0]))

      def fit(prior):
          kernel = NUTS(model, init_strategy=init_to_value(values={"rate": 0.5}))
          mcmc = MCMC(kernel, num_warmup=500, num_samples=1000, progress_bar=False)
          mcmc.run(jax.random.key(0), prior)
          return mcmc.get_extra_fields()["diverging"].sum(), mcmc.get_samples()["rate"].mean()

      # before
      divergences, rate = fit(dist.Normal(0.0, 5.0))
      assert divergences == 0 and abs(rate - 0.5) < 0.1, f"{divergences} of 1000 transitions diverged"

      # after
      divergences, rate = fit(dist.HalfNormal(5.0))
      assert divergences == 0 and abs(rate - 0.5) < 0.1, f"{divergences} of 1000 transitions diverged"
  - cause: >-
      The model has a symmetry, such as mixture components that can swap, and the chains find different copies
      of one solution.
    sign: >-
      There are no divergences, and each chain looks steady around a value of its own.
    fix: >-
      Break the symmetry, for example by ordering the component means with `dist.transforms.OrderedTransform()`.
      The prior then applies to the first mean and the logarithms of the gaps. Starting all chains in one place
      lowers `r_hat` too, but would also hide modes that really differ.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      y = jnp.concatenate([jnp.linspace(-4.0, -2.0, 20), jnp.linspace(2.0, 4.0, 20)])
      prior = dist.Normal(0.0, 3.0).expand([2]).to_event(1)

      def model(prior):
          means = numpyro.sample("means", prior)
          numpyro.sample("y", dist.MixtureSameFamily(dist.Categorical(jnp.full(2, 0.5)), dist.Normal(means)), obs=y)

      def fit(prior):
          mcmc = MCMC(NUTS(model), num_warmup=300, num_samples=500, num_chains=6, chain_method="vectorized", progress_bar=False)
          mcmc.run(jax.random.key(0), prior)
          means = mcmc.get_samples(group_by_chain=True)["means"]
          return numpyro.diagnostics.split_gelman_rubin(means).max(), means[..., 0].mean()

      # before
      r_hat, lower = fit(prior)
      assert r_hat < 1.01 and abs(lower + 3.0) < 0.1, f"r_hat is {r_hat:.1f}, and the first mean is {lower:.1f}, not -3"

      # after
      r_hat, lower = fit(dist.TransformedDistribution(prior, dist.transforms.OrderedTransform()))
      assert r_hat < 1.01 and abs(lower + 3.0) < 0.1, f"r_hat is {r_hat:.1f}, and the first mean is {lower:.1f}, not -3"
references:
  - https://github.com/pyro-ppl/numpyro/blob/0.9.2/examples/funnel.py
tags: [mcmc]
backgroundTag: does-not-learn

id: svi-loss-is-nan
repo: pyro-ppl/numpyro
slug: svi-loss-is-nan
writtenBy: model
title: The loss of SVI is NaN or infinite
symptoms:
  - svi.run progress bar shows avg. loss nan
  - ELBO is nan from the start
  - variational inference diverges after some steps
  - guide parameters are all nan
  - Trace_ELBO gives inf with a custom guide
  - AutoNormal fit returns nan
  - svi_result.losses contains nan or inf
  - scale in the guide turns negative
  - NUTS works on the model but SVI does not
  - Bayesian Poisson regression has a nan ELBO
documentation: >-
  SVI takes gradient steps on the guide's parameters and scores the guide's draws under the model, so one invalid
  parameter or draw makes the loss NaN or infinite. The steps are compiled, and NumPyro's argument checks cannot
  raise there. `stable_update=True` skips the bad steps but leaves their cause in place.
diagnostic:
  text: >-
    Run this in place of `svi.run`, with your model's arguments in `args`. It stops at the first bad loss and prints
    the range of each parameter going into that step. Look for a negative scale, and at whether the loss is `nan` or
    `inf`.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpyro
    import numpyro.distributions as dist
    from numpyro.infer import SVI, Trace_ELBO

    def model():
        numpyro.sample("mu", dist.Normal(0.0, 0.01))

    def guide():
        numpyro.sample("mu", dist.Normal(0.0, numpyro.param("scale", 0.05)))

    svi, args = SVI(model, guide, numpyro.optim.Adam(0.1), Trace_ELBO()), ()
  code: |
    state, update = svi.init(jax.random.key(0), *args), jax.jit(lambda state: svi.update(state, *args))
    for step in range(1000):
        params, (state, loss) = svi.get_params(state), update(state)
        if not jnp.isfinite(loss):
            break
    print("step", step, "loss", loss)
    for path, value in jax.tree.leaves_with_path(params):
        print(jax.tree_util.keystr(path), f"from {value.min():.2f} to {value.max():.2f}")
solutions:
  - cause: >-
      A scale or a rate is a `numpyro.param` with no constraint, and the optimizer steps it below 0.
    sign: >-
      The first loss is finite, and that parameter is negative at the bad step.
    fix: >-
      Declare it with `constraint=dist.constraints.positive`. SVI then optimizes its logarithm, while the initial
      value and the result stay in the original units.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import SVI, Trace_ELBO

      def model():
          numpyro.sample("mu", dist.Normal(0.0, 0.01))

      def fit(**options):
          def guide():
              numpyro.sample("mu", dist.Normal(0.0, numpyro.param("scale", 0.05, **options)))

          svi = SVI(model, guide, numpyro.optim.Adam(0.1), Trace_ELBO(100))
          result = svi.run(jax.random.key(0), 300, progress_bar=False)
          return result.params["scale"], (~jnp.isfinite(result.losses)).sum()

      # before
      scale, bad = fit()
      assert bad == 0 and abs(scale - 0.01) < 0.003, f"{bad} of 300 losses are not finite"

      # after
      scale, bad = fit(constraint=dist.constraints.positive)
      assert bad == 0 and abs(scale - 0.01) < 0.003, f"{bad} of 300 losses are not finite"
  - cause: >-
      The guide draws values that the prior rules out, such as a `Normal` for a site that must be positive.
    sign: >-
      The parameters are valid, and the guide's distribution at some site has a wider support than the model's.
    fix: >-
      Give the site a guide with the prior's support, such as `dist.LogNormal` for a positive value. `AutoNormal`
      does this for every site. The guide's parameters then describe the transformed value.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import SVI, Trace_ELBO

      def model():
          numpyro.sample("rate", dist.LogNormal(0.0, 1.0))

      def fit(family):
          def guide():
              numpyro.sample("rate", family(numpyro.param("loc", 3.0), 1.0))

          svi = SVI(model, guide, numpyro.optim.Adam(0.05), Trace_ELBO(50))
          result = svi.run(jax.random.key(0), 300, progress_bar=False)
          return result.params["loc"], (~jnp.isfinite(result.losses)).sum()

      # before
      loc, bad = fit(dist.Normal)
      assert bad == 0 and abs(loc) < 0.2, f"{bad} of 300 losses are not finite"

      # after
      loc, bad = fit(dist.LogNormal)
      assert bad == 0 and abs(loc) < 0.2, f"{bad} of 300 losses are not finite"
  - cause: >-
      A predictor is large, so `jnp.exp` of the linear term overflows for ordinary draws of its coefficient.
    sign: >-
      The loss is bad in the first few steps, while the parameters are still near their initial values.
    fix: >-
      Standardize the predictors before the fit. The coefficients and their priors are then per standard deviation.
      For an autoguide, `init_loc_fn=init_to_median` and a smaller `init_scale` change only where the search starts.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import SVI, Trace_ELBO
      from numpyro.infer.autoguide import AutoNormal

      x = jnp.linspace(-2000.0, 2000.0, 50)
      counts = jnp.round(jnp.exp(3.0 + 0.5 * x / x.std()))

      def model(x):
          slope = numpyro.sample("slope", dist.Normal())
          numpyro.sample("counts", dist.Poisson(jnp.exp(3.0 + slope * x)), obs=counts)

      def fit(x):
          guide = AutoNormal(model, init_loc_fn=numpyro.infer.init_to_feasible)
          result = SVI(model, guide, numpyro.optim.Adam(0.01), Trace_ELBO()).run(jax.random.key(0), 500, x, progress_bar=False)
          return result.params["slope_auto_loc"] * x.std()

      # before
      effect = fit(x)
      assert abs(effect - 0.5) < 0.05, f"the effect of one standard deviation is {effect:.2f}, not 0.5"

      # after
      effect = fit(x / x.std())
      assert abs(effect - 0.5) < 0.05, f"the effect of one standard deviation is {effect:.2f}, not 0.5"
references:
  - https://github.com/pyro-ppl/numpyro/pull/958
tags: [numerics, training]
backgroundTag: nan-or-inf

id: "b9f6884a1e22"
repo: pyro-ppl/numpyro
slug: cannot-find-valid-initial-parameters
writtenBy: model
errorMessage: "Cannot find valid initial parameters. Please check your model again."
errorClass: RuntimeError
symptoms:
  - NUTS fails before sampling starts
  - MCMC cannot get a starting point
  - log density is NaN or infinite at initialization
  - Bayesian model with missing data does not start
documentation: >-
  NumPyro found no initial values at which the log density and its gradient are both finite. It
  tries up to 100 starting points before sampling, and automatic guides for SVI run the same search.
  By default each latent is drawn between -2 and 2 on its unconstrained scale, whatever its prior
  says.
triggerScenarios: >-
  Missing values in the data, a zero under a log-normal or gamma likelihood, unscaled predictors inside
  `exp`, or a square root evaluated at zero.
solutions:
  - cause: The observations hold NaN, or values that the likelihood rules out.
    fix: >-
      Check `jnp.isfinite(y).all()` and the likelihood's range: above 0 for `LogNormal` and `Gamma`,
      strictly between 0 and 1 for `Beta`, whole numbers for counts. Drop missing rows from `y` and
      the predictors alike, or choose a likelihood that allows the values. Changing `init_strategy`
      cannot fix this.
    sign: >-
      `y` has missing values, or zeros or negatives that the likelihood excludes.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      def model(y=None):
          mu = numpyro.sample("mu", dist.Normal(0.0, 1.0))
          numpyro.sample("y", dist.Normal(mu, 1.0), obs=y)

      key = jax.random.key(0)
      warnings.simplefilter("ignore", UserWarning)  # hides the warning that precedes the error
      y = jnp.array([4.0, jnp.nan])
      mcmc = MCMC(NUTS(model), num_warmup=50, num_samples=100, progress_bar=False)

      # before
      mcmc.run(key, y)

      # after
      mcmc.run(key, y[jnp.isfinite(y)])
      assert abs(mcmc.get_samples()["mu"].mean() - 2.0) < 0.5  # the exact posterior mean is 2
  - cause: >-
      The default initial values are implausible for the model, so a value overflows or a
      bound excludes the data.
    fix: >-
      Standardise large predictors, and start somewhere plausible: `NUTS(model,
      init_strategy=init_to_median)`, or `init_to_value(values={"top": 60.0})`. Automatic guides take
      the same functions as `init_loc_fn`.
    sign: The data are clean, and the parameters' natural sizes are far from 1.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import init_to_value
      from numpyro.infer.util import initialize_model

      def model(y):
          top = numpyro.sample("top", dist.LogNormal(4.0, 1.0))
          numpyro.sample("y", dist.Uniform(0.0, top), obs=y)

      key, y = jax.random.key(0), jnp.array([50.0])
      warnings.simplefilter("ignore", UserWarning)  # hides the warning that precedes the error

      # before
      initialize_model(key, model, model_args=(y,))  # the first thing that NUTS does

      # after
      start = init_to_value(values={"top": 60.0})
      info = initialize_model(key, model, model_args=(y,), init_strategy=start).param_info
      assert jnp.isfinite(info.potential_energy) and jnp.isclose(jnp.exp(info.z["top"]), 60.0)
  - cause: >-
      The density is finite but its gradient is NaN, as with `sqrt`, a norm or a fractional power at
      zero.
    fix: >-
      Keep exact zeros out of those functions: write `jnp.sqrt(b) * jnp.sqrt(x)` when only the data `x`
      can be 0, or add a small constant. `jnp.where` around the result does not help; guard the
      argument.
    sign: >-
      `numpyro.infer.util.log_density` gives a finite number, and `jax.grad` of it does not.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer.util import initialize_model

      def model(effect):
          b = numpyro.sample("b", dist.HalfNormal(1.0))
          numpyro.sample("y", dist.Normal(effect(b), 1.0), obs=jnp.ones(2))

      key, x = jax.random.key(0), jnp.array([0.0, 4.0])

      # before
      initialize_model(key, model, model_args=(lambda b: jnp.sqrt(b * x),))  # as NUTS does

      # after
      info = initialize_model(key, model, model_args=(lambda b: jnp.sqrt(b) * jnp.sqrt(x),)).param_info
      b = jnp.exp(info.z["b"])
      assert jnp.isclose(info.z_grad["b"], b**2 + 2 * b - jnp.sqrt(b) - 1, atol=1e-4)
  - cause: An observed value is NaN or lies outside its site's support.
    fix: >-
      Drop rows where `y` is NaN, from the predictors too, and check the likelihood's range: above 0
      for `LogNormal` and `Gamma`, strictly between 0 and 1 for `Beta`, whole numbers for counts.
      Real values outside it need another likelihood. Only if a bound of that range is a parameter
      can `init_to_value` help.
    sign: A warning about out-of-support values comes before the error.
    when: {paste: Out-of-support values}
    only: {paste: Out-of-support values}
references:
  - https://github.com/pyro-ppl/numpyro/issues/597
  - https://github.com/pyro-ppl/numpyro/pull/733
tags: [inference-tools]
backgroundTag: numpyro-inference

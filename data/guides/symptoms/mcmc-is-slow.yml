id: mcmc-is-slow
repo: pyro-ppl/numpyro
slug: mcmc-is-slow
writtenBy: model
title: MCMC sampling with NumPyro is slow
symptoms:
  - NUTS progress bar shows 1023 steps of a tiny size
  - sampler keeps hitting max_tree_depth
  - mcmc.run recompiles for every dataset
  - long wait before the warmup begins
  - four chains take four times as long as one
  - Bayesian model needs hours for a few thousand samples
  - HMC makes only a few iterations per second
  - chains run sequentially instead of in parallel
  - tree depth is saturated with correlated parameters
  - model with a for loop over the data takes ages to start
  - refitting in a loop is slow
documentation: >-
  NUTS evaluates the model's gradient once for each leapfrog step, and by default one sample can take up to 1023
  steps. The shape of the posterior sets that number. Compilation, and chains that run one after another, add to
  the time.
diagnostic:
  text: >-
    Make a short run with `extra_fields=("num_steps",)`. Hundreds of steps for each sample point to the
    posterior's shape, and hundreds of sites to a Python loop. If neither shows, compare the chains with the
    devices, and check whether each run compiles with `jax.log_compiles()`.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpyro
    import numpyro.distributions as dist
    from numpyro.infer import MCMC, NUTS

    def model(y):
        w = numpyro.sample("w", dist.Normal(0.0, 10.0).expand([2]))
        numpyro.sample("y", dist.Normal(w.sum(), 0.01), obs=y)

    args = (jnp.array(1.0),)
    mcmc = MCMC(NUTS(model), num_warmup=200, num_samples=100, progress_bar=False)
    mcmc.run(jax.random.key(0), *args, extra_fields=("num_steps",))
  code: |
    steps = mcmc.get_extra_fields()["num_steps"]
    print("most steps for one sample:", steps.max())
    print("sites:", len(numpyro.handlers.trace(numpyro.handlers.seed(model, 0)).get_trace(*args)))
    print("chains:", mcmc.num_chains, "| devices:", jax.local_device_count())
solutions:
  - cause: >-
      Parameters are strongly correlated, often because a predictor is not centered, so NUTS needs many small
      steps.
    sign: >-
      Samples take hundreds of steps, up to the limit of 1023.
    fix: >-
      Center and scale the predictors, or pass `dense_mass=True` to `NUTS`. Centering changes the meaning of the
      intercept and its prior; a dense mass matrix keeps the model but grows with the square of the number of
      parameters. Lowering `max_tree_depth` only shortens the moves, so the chain explores less.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      x = jnp.linspace(99.0, 101.0, 20)
      y = 2.0 * (x - 100.0)

      def model(x):
          w = numpyro.sample("w", dist.Normal(0.0, 1000.0).expand([2]))
          numpyro.sample("y", dist.Normal(w[0] + w[1] * x, 0.5), obs=y)

      def fit(x):
          mcmc = MCMC(NUTS(model), num_warmup=300, num_samples=200, progress_bar=False)
          mcmc.run(jax.random.key(0), x, extra_fields=("num_steps",))
          return mcmc.get_extra_fields()["num_steps"].mean(), mcmc.get_samples()["w"][:, 1].mean()

      # before
      steps, slope = fit(x)
      assert steps < 15 and abs(slope - 2.0) < 0.1, f"a sample takes {steps:.0f} steps on average"

      # after
      steps, slope = fit(x - x.mean())
      assert steps < 15 and abs(slope - 2.0) < 0.1, f"a sample takes {steps:.0f} steps on average"
  - cause: >-
      The model calls `numpyro.sample` in a Python loop, and every iteration becomes separate code to compile.
    sign: >-
      The number of sites grows with the data, and the wait comes before the first sample.
    fix: >-
      Sample the whole array at one site, inside `numpyro.plate`. If each step depends on the previous one, use
      `scan` from `numpyro.contrib.control_flow`. The results then have one name for the whole array.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer.util import log_density

      y = jnp.linspace(-1.0, 1.0, 50)

      def equations(model):
          return len(jax.make_jaxpr(lambda mu: log_density(model, (), {}, {"mu": mu})[0])(0.0).eqns)

      # before
      def model():
          mu = numpyro.sample("mu", dist.Normal())
          for i in range(len(y)):
              numpyro.sample(f"y{i}", dist.Normal(mu), obs=y[i])

      assert equations(model) < 100, f"the log density has {equations(model)} equations"

      # after
      def model():
          mu = numpyro.sample("mu", dist.Normal())
          with numpyro.plate("data", len(y)):
              numpyro.sample("y", dist.Normal(mu), obs=y)

      assert equations(model) < 100, f"the log density has {equations(model)} equations"
  - cause: >-
      The same model is fitted to many datasets, and each fit compiles the sampler again.
    sign: >-
      Every run has the same pause, however few samples it draws.
    fix: >-
      Put `jax.jit` around a function that builds the `MCMC` with `progress_bar=False`, runs it and returns
      `get_samples()`. The datasets must have one shape. To keep the progress bar, reuse one `MCMC` object that
      has `jit_model_args=True`.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      traces = []

      def model(y):
          traces.append(1)
          numpyro.sample("y", dist.Normal(numpyro.sample("mu", dist.Normal(0.0, 10.0))), obs=y)

      def fit(y):
          mcmc = MCMC(NUTS(model), num_warmup=100, num_samples=100, progress_bar=False)
          mcmc.run(jax.random.key(0), y)
          return mcmc.get_samples()["mu"]

      def second_fit(fit):
          fit(jnp.full(50, 1.0))
          traces.clear()
          return fit(jnp.full(50, 3.0)).mean()

      # before
      mu = second_fit(fit)
      assert not traces and abs(mu - 3.0) < 0.1, f"the second fit traced the model {len(traces)} times"

      # after
      mu = second_fit(jax.jit(fit))
      assert not traces and abs(mu - 3.0) < 0.1, f"the second fit traced the model {len(traces)} times"
  - cause: >-
      There are fewer devices than chains, so NumPyro warns once and draws the chains in sequence.
    sign: >-
      There are more chains than devices, and `mcmc.chain_method` is `"sequential"`.
    fix: >-
      Call `numpyro.set_host_device_count(4)` before any JAX operation, to run four chains at once on a CPU. On
      one GPU, try `chain_method="vectorized"`, where each sample waits for the chain with the most steps.
    example: |
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      def model():
          numpyro.sample("mu", dist.Normal())

      # before
      mcmc = MCMC(NUTS(model), num_warmup=100, num_samples=100, num_chains=4)
      assert mcmc.chain_method == "parallel", f"the chain method is {mcmc.chain_method}"

      # after
      numpyro.set_host_device_count(4)
      mcmc = MCMC(NUTS(model), num_warmup=100, num_samples=100, num_chains=4)
      assert mcmc.chain_method == "parallel", f"the chain method is {mcmc.chain_method}"
references:
  - https://github.com/pyro-ppl/numpyro/issues/644
  - https://github.com/pyro-ppl/numpyro/issues/543
tags: [mcmc, performance]
backgroundTag: slow-or-recompiling

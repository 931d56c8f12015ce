id: "6359e3aa6aef"
repo: pyro-ppl/numpyro
slug: not-enough-devices-for-parallel-chains
writtenBy: model
errorMessage: "There are not enough devices to run parallel chains: expected {self.num_chains} but got {local_device_count()}. Chains will be drawn sequentially. If you are running MCMC in CPU, consider using `numpyro.set_host_device_count({self.num_chains})` at the beginning of your program. You can double-check how many devices are available in your system using `jax.local_device_count()`."
errorClass: UserWarning
symptoms:
  - MCMC chains run one after another
  - NumPyro uses only one CPU core for several chains
  - num_chains=4 does not speed up sampling
documentation: >-
  Parallel chains need one JAX device each, and JAX presents a CPU as one device however many cores it
  has. The results are still valid: the chains run one after another.
solutions:
  - cause: JAX started with fewer devices than chains.
    fix: >-
      On a CPU, call `numpyro.set_host_device_count(4)` right after the imports, before any array or key
      is made; in a notebook, restart the kernel first. On a single GPU that call does not help: pass
      `chain_method="vectorized"` to `MCMC`.
    example: |
      import jax
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import MCMC, NUTS

      def model(y=None):
          mu = numpyro.sample("mu", dist.Normal(0.0, 1.0))
          numpyro.sample("y", dist.Normal(mu, 1.0), obs=y)

      # before
      mcmc = MCMC(NUTS(model), num_warmup=50, num_samples=100, num_chains=2)

      # after
      numpyro.set_host_device_count(2)
      mcmc = MCMC(NUTS(model), num_warmup=50, num_samples=100, num_chains=2)
      assert jax.local_device_count() == 2 and mcmc.chain_method == "parallel"
tags: [mcmc]
backgroundTag: numpyro-inference

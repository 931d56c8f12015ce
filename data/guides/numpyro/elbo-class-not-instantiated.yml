id: elbo-class-not-instantiated
repo: pyro-ppl/numpyro
slug: elbo-class-not-instantiated
writtenBy: model
errorMessage: "{tracer} has no attribute loss_with_mutable_state"
wordings:
  - "{type} object has no attribute 'loss_with_mutable_state'"
errorClass: AttributeError
documentation: >-
  `SVI` called a method of the loss on the class, so the PRNG key arrived where `self` belongs.
solutions:
  - cause: The loss was passed without parentheses.
    fix: Write `loss=Trace_ELBO()`.
    example: |
      import jax
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import SVI, Trace_ELBO
      from numpyro.infer.autoguide import AutoDelta

      def model(y=None):
          mu = numpyro.sample("mu", dist.Normal(0.0, 1.0))
          numpyro.sample("y", dist.Normal(mu, 1.0), obs=y)

      key = jax.random.key(0)
      adam = numpyro.optim.Adam(0.05)

      # before
      SVI(model, AutoDelta(model), adam, Trace_ELBO).run(key, 1, 4.0, progress_bar=False)

      # after
      svi = SVI(model, AutoDelta(model), adam, Trace_ELBO())
      params = svi.run(key, 200, 4.0, progress_bar=False).params
      assert abs(params["mu_auto_loc"] - 2.0) < 0.05  # the exact posterior mode is 2
tags: [variational-inference]
backgroundTag: wrong-argument-type

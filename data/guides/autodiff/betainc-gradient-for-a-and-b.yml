id: "157c903e25ae"
repo: jax-ml/jax
slug: betainc-gradient-for-a-and-b
writtenBy: model
errorMessage: "Betainc gradient with respect to a and b not supported."
errorClass: ValueError
documentation: >-
  The regularised incomplete beta function has a derivative in JAX only for its last argument, `x`.
  One of the shape parameters `a` and `b` depends on what you are differentiating.
triggerScenarios: >-
  Fitting the shape parameters through `jax.scipy.special.betainc` or `jax.scipy.stats.beta.cdf`. A
  Student's t or binomial-type distribution function in another library that is built on it.
solutions:
  - >-
    Wrap the function in `jax.custom_jvp` and give the shape parameter a central-difference
    derivative. It is approximate and costs two more evaluations per parameter; 64-bit floats allow
    a smaller step.
  - >-
    If the shape parameters are not being fitted, pass them as constants or through
    `jax.lax.stop_gradient`.
  - >-
    Where the model allows it, use the density `jax.scipy.stats.beta.logpdf`, which is
    differentiable in both parameters.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.scipy.special import betainc

  # before
  jax.grad(lambda a: betainc(a, 1.0, 0.5))(2.0)

  # after
  @jax.custom_jvp
  def cdf(a):
      return betainc(a, 1.0, 0.5)

  cdf.defjvps(lambda da, out, a: da * (cdf(a + 0.01) - cdf(a - 0.01)) / 0.02)
  assert jnp.allclose(jax.grad(cdf)(2.0), 0.25 * jnp.log(0.5), atol=1e-3)
tags: [autodiff, scipy]
backgroundTag: not-differentiable

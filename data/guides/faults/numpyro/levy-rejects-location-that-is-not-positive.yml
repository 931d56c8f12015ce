id: levy-rejects-location-that-is-not-positive
repo: pyro-ppl/numpyro
slug: levy-rejects-location-that-is-not-positive
writtenBy: model
errorMessage: "Levy distribution got invalid loc parameter."
errorClass: ValueError
shared: true
package: numpyro
since: 0.17.0
fixedIn: 0.20.0
when: {frames: numpyro/distributions/continuous.py, function: __init__}
documentation: >-
  With validation on, `Levy` demanded a positive `loc`, though any real number is valid. Even the standard
  distribution, at 0, was refused.
workaround: >-
  Pass `validate_args=False`.
reproduction: |
  import jax.numpy as jnp
  import numpyro.distributions as dist

  found = dist.Levy(0.0, 1.0, validate_args=True).log_prob(1.0)
  assert jnp.allclose(found, -0.5 - 0.5 * jnp.log(2 * jnp.pi))
references:
  - https://github.com/pyro-ppl/numpyro/pull/2095
tags: [distributions]
backgroundTag: known-bug

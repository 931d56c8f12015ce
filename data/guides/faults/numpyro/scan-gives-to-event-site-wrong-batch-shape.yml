id: scan-gives-to-event-site-wrong-batch-shape
repo: pyro-ppl/numpyro
slug: scan-gives-to-event-site-wrong-batch-shape
writtenBy: model
title: A site with to_event inside NumPyro's scan gets the wrong batch_shape
package: numpyro
since: 0.13.1
fixedIn: 0.14.0
documentation: >-
  When `scan` stacked a distribution made with `to_event`, it kept as many leading axes as the event has, in place of
  dropping that many from the end. The site's distribution in the trace then had the wrong `batch_shape`.
workaround: >-
  Write the loop in Python, with one site for each step.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro
  import numpyro.distributions as dist
  from numpyro.contrib.control_flow import scan

  def step(loc, _):
      return numpyro.sample("x", dist.Normal(loc, 1.0).to_event(1)), None

  with numpyro.handlers.trace() as sites, numpyro.handlers.seed(rng_seed=0):
      scan(step, jnp.zeros((3, 2)), None, length=4)
  shape = sites["x"]["fn"].batch_shape
  assert shape == (4, 3), f"the batch shape is {shape}, not (4, 3)"
references:
  - https://github.com/pyro-ppl/numpyro/pull/1661
tags: [model-primitives, distributions]
backgroundTag: known-bug

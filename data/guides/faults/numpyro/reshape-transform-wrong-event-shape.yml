id: reshape-transform-wrong-event-shape
repo: pyro-ppl/numpyro
slug: reshape-transform-wrong-event-shape
writtenBy: model
title: A TransformedDistribution with ReshapeTransform has the wrong event_shape and batch_shape
package: numpyro
since: 0.14.0
fixedIn: 0.16.0
documentation: >-
  `ReshapeTransform` declared itself as acting on scalars. A distribution reshaped to another rank kept its old number
  of event dimensions, so event axes were counted as batch axes or the reverse.
workaround: >-
  Sample from the base distribution, and reshape the value yourself.
reproduction: |
  import jax.numpy as jnp
  import numpyro.distributions as dist

  flat = dist.Normal(jnp.zeros(6), 1.0).to_event(1)
  grid = dist.TransformedDistribution(flat, dist.transforms.ReshapeTransform((2, 3), (6,)))
  assert grid.event_shape == (2, 3), f"the event shape is {grid.event_shape}"
references:
  - https://github.com/pyro-ppl/numpyro/pull/1895
tags: [distributions]
backgroundTag: known-bug

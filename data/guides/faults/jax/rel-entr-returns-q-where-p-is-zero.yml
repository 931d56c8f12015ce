id: rel-entr-returns-q-where-p-is-zero
repo: jax-ml/jax
slug: rel-entr-returns-q-where-p-is-zero
writtenBy: model
title: jax.scipy.special.rel_entr returns q instead of 0 where p is 0
package: jax
since: 0.4.15
fixedIn: 0.4.29
documentation: >-
  `rel_entr(0, q)` gave `q`, so a KL divergence summed from it was too large whenever the first distribution had
  zeros.
workaround: >-
  Use `jnp.where(p == 0, 0, rel_entr(p, q))`.
reproduction: |
  import jax.numpy as jnp
  from jax.scipy import special

  divergence = special.rel_entr(jnp.array([1.0, 0.0]), jnp.array([0.5, 0.5])).sum()
  assert jnp.isclose(divergence, jnp.log(2.0)), f"{divergence}, not log 2"
references:
  - https://github.com/jax-ml/jax/pull/21193
tags: [scipy]
backgroundTag: known-bug

id: kl-divergence-of-delta-omits-log-density
repo: pyro-ppl/numpyro
slug: kl-divergence-of-delta-omits-log-density
writtenBy: model
title: kl_divergence of a Delta distribution leaves out its log_density
package: numpyro
since: 0.9.0
fixedIn: 0.13.0
documentation: >-
  `kl_divergence(Delta(v, log_density), q)` returned only `-q.log_prob(v)`. `TraceMeanField_ELBO` was therefore wrong
  for guides whose `Delta` sites carry a log density.
workaround: >-
  Add `p.log_density` to the result, or train with `Trace_ELBO`.
references:
  - https://github.com/pyro-ppl/numpyro/pull/1625
tags: [distributions, variational-inference]
backgroundTag: known-bug

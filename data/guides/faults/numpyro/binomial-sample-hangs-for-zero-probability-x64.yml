id: binomial-sample-hangs-for-zero-probability-x64
repo: pyro-ppl/numpyro
slug: binomial-sample-hangs-for-zero-probability-x64
writtenBy: model
title: Binomial.sample never returns for a probability of 0 under vmap with x64 on
package: numpyro
since: 0.15.2
fixedIn: 0.15.3
documentation: >-
  Under `vmap`, the sampler of `Binomial` runs its loop even for entries whose probability is 0. With 64-bit floats
  that loop did not end.
workaround: >-
  Sample with a small positive probability in place of 0, and set those draws to 0 afterwards.
references:
  - https://github.com/pyro-ppl/numpyro/pull/1860
tags: [distributions]
backgroundTag: known-bug

id: init-to-mean-does-not-start-at-mean
repo: pyro-ppl/numpyro
slug: init-to-mean-does-not-start-at-mean
writtenBy: model
title: init_to_mean starts inference from a random draw instead of the prior's mean
package: numpyro
since: 0.12.0
fixedIn: 0.18.0
documentation: >-
  `init_to_mean` computed the mean of each prior but did not return it, so the site was drawn from its prior.
workaround: >-
  Pass the means yourself with `init_to_value`.
references:
  - https://github.com/pyro-ppl/numpyro/pull/1994
tags: [inference-tools]
backgroundTag: known-bug

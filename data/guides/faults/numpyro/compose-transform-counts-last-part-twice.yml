id: compose-transform-counts-last-part-twice
repo: pyro-ppl/numpyro
slug: compose-transform-counts-last-part-twice
writtenBy: model
title: ComposeTransform has too many event dimensions when its last part lowers the rank
package: numpyro
since: 0.7.0
fixedIn: 0.16.0
documentation: >-
  `ComposeTransform` counted its last part twice in working out the event dimensions of its input. If that part turns
  a matrix into a vector, a batch axis was taken for an event axis, and `log_abs_det_jacobian` summed over it.
workaround: >-
  Add `IdentityTransform()` as the last part.
reproduction: |
  from numpyro.distributions import transforms

  to_vector = transforms.CorrCholeskyTransform().inv
  rank = transforms.ComposeTransform([to_vector]).domain.event_dim
  assert rank == 2, f"the domain has {rank} event dimensions, not 2"
references:
  - https://github.com/pyro-ppl/numpyro/issues/1893
  - https://github.com/pyro-ppl/numpyro/pull/1894
tags: [distributions]
backgroundTag: known-bug

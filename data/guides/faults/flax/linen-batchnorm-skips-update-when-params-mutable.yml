id: linen-batchnorm-skips-update-when-params-mutable
repo: google/flax
slug: linen-batchnorm-skips-update-when-params-mutable
writtenBy: model
title: nn.BatchNorm does not update batch_stats when apply is called with mutable=True
package: flax
since: 0.3.4
fixedIn: 0.6.2
documentation: >-
  `nn.BatchNorm` did not update its running mean and variance in an `apply` with `mutable=True`, or with `params`
  among the mutable collections. It took any such call for initialization, and also ignored `axis_name` in it.
workaround: >-
  Pass `mutable=["batch_stats"]`.
references:
  - https://github.com/google/flax/pull/2486
tags: [linen, layers]
backgroundTag: known-bug

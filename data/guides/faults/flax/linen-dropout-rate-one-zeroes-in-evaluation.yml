id: linen-dropout-rate-one-zeroes-in-evaluation
repo: google/flax
slug: linen-dropout-rate-one-zeroes-in-evaluation
writtenBy: model
title: nn.Dropout with rate=1.0 returns zeros even when deterministic=True
package: flax
since: 0.4.2
fixedIn: 0.6.2
documentation: >-
  `nn.Dropout(rate=1.0)` returned zeros even with `deterministic=True`, where it should return its input.
workaround: >-
  Skip the layer during evaluation, or give it `rate=0.0` there.
references:
  - https://github.com/google/flax/pull/2510
tags: [linen, layers]
backgroundTag: known-bug

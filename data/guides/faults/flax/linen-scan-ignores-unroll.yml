id: linen-scan-ignores-unroll
repo: google/flax
slug: linen-scan-ignores-unroll
writtenBy: model
title: nn.scan ignores its unroll argument
package: flax
since: 0.5.1
fixedIn: 0.5.3
documentation: >-
  `nn.scan` accepted `unroll` but always used 1. The results were right, and the loop was not unrolled.
workaround: >-
  There is none within `nn.scan`. Write a Python loop if the steps must be unrolled.
references:
  - https://github.com/google/flax/pull/2213
tags: [linen, transforms]
backgroundTag: known-bug

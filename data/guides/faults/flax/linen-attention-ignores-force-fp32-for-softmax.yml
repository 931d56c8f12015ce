id: linen-attention-ignores-force-fp32-for-softmax
repo: google/flax
slug: linen-attention-ignores-force-fp32-for-softmax
writtenBy: model
title: nn.MultiHeadDotProductAttention ignores force_fp32_for_softmax
package: flax
since: 0.8.3
fixedIn: 0.8.5
documentation: >-
  `nn.MultiHeadDotProductAttention` did not pass `force_fp32_for_softmax=True` to its attention function, so the
  softmax still ran in half precision.
workaround: >-
  Pass `attention_fn=functools.partial(nn.dot_product_attention, force_fp32_for_softmax=True)`.
references:
  - https://github.com/google/flax/issues/4008
tags: [linen, layers]
backgroundTag: known-bug

id: linen-densegeneral-repeats-kernel-over-batch-dims
repo: google/flax
slug: linen-densegeneral-repeats-kernel-over-batch-dims
writtenBy: model
title: nn.DenseGeneral with batch_dims gives every batch element the same initial weights
package: flax
since: 0.2.2
fixedIn: 0.6.3
documentation: >-
  `nn.DenseGeneral` with `batch_dims` initialized every batch element's kernel and bias from the same key, so all
  started with identical weights.
workaround: >-
  Use `nn.vmap` over `nn.DenseGeneral`, with `variable_axes={"params": 0}` and `split_rngs={"params": True}`, in place
  of `batch_dims`.
references:
  - https://github.com/google/flax/pull/2665
tags: [linen, random]
backgroundTag: known-bug

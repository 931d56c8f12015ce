id: linen-batchnorm-promotes-to-float32-in-evaluation
repo: google/flax
slug: linen-batchnorm-promotes-to-float32-in-evaluation
writtenBy: model
title: nn.BatchNorm computes in float32 during evaluation despite force_float32_reductions=False
package: flax
since: 0.8.3
fixedIn: 0.10.1
documentation: >-
  `nn.BatchNorm` with `force_float32_reductions=False` still computed in `float32` when `use_running_average=True`,
  because it always created its running statistics in that type.
workaround: >-
  Cast the `batch_stats` collection to the type that you want before `apply`, and set `param_dtype` to it.
references:
  - https://github.com/google/flax/commit/a7f32a421d89593d7cc5b87dc8453590c7881ed4
  - https://github.com/google/flax/commit/40f080ed816a8f3bac8dabb93b3b4eb465f0e14f
tags: [linen, layers]
backgroundTag: known-bug

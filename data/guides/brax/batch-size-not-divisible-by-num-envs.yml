id: batch-size-not-divisible-by-num-envs
repo: google/brax
slug: batch-size-not-divisible-by-num-envs
writtenBy: model
errorMessage: "assert batch_size * num_minibatches % num_envs == 0"
errorClass: AssertionError
shared: true
documentation: >-
  Each training step of PPO collects `batch_size * num_minibatches` unrolls, `num_envs` at a time. That
  product must therefore be a multiple of `num_envs`; with the defaults it is 512.
solutions:
  - cause: >-
      `num_envs` was changed without the batch, or is larger than the product.
    fix: >-
      Change `batch_size` or `num_minibatches` along with it, until their product is a multiple of it. A
      larger product collects more data in each training step, so the same `num_timesteps` gives fewer of
      them.
tags: [training]
backgroundTag: indivisible-size

id: tonnx-forgets-variables-made-after-init
repo: google/flax
slug: tonnx-forgets-variables-made-after-init
writtenBy: model
title: nnx.bridge.ToNNX forgets a cache or other variable that was created after lazy_init
package: flax
since: 0.10.0
fixedIn: 0.10.3
documentation: >-
  `nnx.bridge.ToNNX` did not pass on a variable that the Linen module first created in a call with `mutable=...`, such
  as a cache. The next call started without it.
workaround: >-
  Create the variable during `lazy_init` too, with `self.variable`.
reproduction: |
  import flax.linen as nn
  import jax.numpy as jnp
  from flax import nnx

  class Visits(nn.Module):
      @nn.compact
      def __call__(self):
          if self.is_initializing():
              return 0
          count = self.variable("cache", "count", jnp.zeros, (), int)
          count.value += 1
          return int(count.value)

  model = nnx.bridge.ToNNX(Visits()).lazy_init()
  counts = [model(mutable=["cache"]) for _ in range(3)]
  assert counts == [1, 2, 3], f"counted {counts}"
references:
  - https://github.com/google/flax/pull/4486
tags: [nnx, linen]
backgroundTag: known-bug

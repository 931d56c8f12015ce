id: linen-jit-in-scan-draws-other-keys-when-cached
repo: google/flax
slug: linen-jit-in-scan-draws-other-keys-when-cached
writtenBy: model
title: nn.jit inside nn.scan gives different random numbers for the same seed on a second call
package: flax
since: 0.10.1
fixedIn: 0.10.2
documentation: >-
  A module under `nn.jit` inside `nn.scan` got other random keys on a later call than on the first, from the same
  seed. Tracing advanced the key counters, and a call that came from the cache did not.
workaround: >-
  Remove `nn.jit` from the scanned module, and put `jax.jit` round the whole `init` or `apply`.
reproduction: |
  import flax.linen as nn
  import jax

  class Noise(nn.Module):
      @nn.jit
      def __call__(self, total, _):
          return total + jax.random.uniform(self.make_rng("noise")), None

  class Walk(nn.Module):
      @nn.compact
      def __call__(self):
          steps = nn.scan(Noise, variable_axes={"params": 0}, split_rngs={"noise": True}, length=2)
          return steps()(jax.numpy.zeros(()), None)[0]

  ends = [float(Walk().apply({}, rngs={"noise": jax.random.key(0)})) for _ in range(3)]
  assert len(set(ends)) == 1, f"one seed gave {ends}"
references:
  - https://github.com/google/flax/commit/0f631a274b4bfed8b1f64bcd4d501f5f58cb9fcd
tags: [linen, random]
backgroundTag: known-bug

id: linen-scan-negative-out-axes
repo: google/flax
slug: linen-scan-negative-out-axes
writtenBy: model
errorMessage: "assert pax < x.ndim"
errorClass: AssertionError
shared: true
package: flax
since: 0.2.2
fixedIn: 0.8.0
when: {frames: flax/core/axes_scan.py}
documentation: >-
  `nn.scan` failed with a negative axis in `out_axes`, such as `-1`. It subtracted the axis from the number of
  dimensions where it should have added it.
workaround: >-
  Give the axis as a number from the front, such as `out_axes=1`.
reproduction: |
  import flax.linen as nn
  import jax.numpy as jnp

  class Sum(nn.Module):
      def __call__(self, total, x):
          return total + x, total + x

  running = nn.scan(Sum, in_axes=1, out_axes=-1)()
  _, sums = running.apply({}, jnp.zeros(2), jnp.ones((2, 3)))
  assert sums.tolist() == [[1, 2, 3], [1, 2, 3]]
references:
  - https://github.com/google/flax/pull/3540
tags: [linen, transforms]
backgroundTag: known-bug

id: nnx-tabulate-fails-on-none-or-empty-argument
repo: google/flax
slug: nnx-tabulate-fails-on-none-or-empty-argument
writtenBy: model
errorMessage: "assert path[-1] == len(cursor)"
errorClass: AssertionError
shared: true
package: flax
since: 0.10.5
fixedIn: 0.12.1
when: {frames: flax/nnx/summary.py, function: _unflatten_to_simple_structure}
documentation: >-
  `nnx.tabulate` failed when a module's arguments or results had `None` or an empty container before an array. Those
  have no leaves, which left a gap in the positions that it numbered.
workaround: >-
  Pass the `None` or empty argument by keyword, or put it after the arrays. `nnx.display(model)` shows the layers
  without calling them.
reproduction: |
  import jax.numpy as jnp
  from flax import nnx

  class Gate(nnx.Module):
      def __init__(self):
          self.weight = nnx.Param(jnp.ones(3))

      def __call__(self, mask, x):
          return x * self.weight[...]

  assert "Gate" in nnx.tabulate(Gate(), None, jnp.ones(3))
references:
  - https://github.com/google/flax/issues/4889
  - https://github.com/google/flax/pull/4891
tags: [nnx]
backgroundTag: known-bug

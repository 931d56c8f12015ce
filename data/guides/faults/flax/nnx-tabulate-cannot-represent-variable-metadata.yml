id: nnx-tabulate-cannot-represent-variable-metadata
repo: google/flax
slug: nnx-tabulate-cannot-represent-variable-metadata
writtenBy: model
errorMessage: "('cannot represent an object', {value})"
errorClass: RepresenterError
shared: true
package: flax
since: 0.10.3
fixedIn: 0.12.1
when: {frames: flax/nnx/summary.py, function: _as_yaml_str}
documentation: >-
  `nnx.tabulate` failed on a model with a variable that has a hook such as `on_set_value`, or other metadata that is
  not plain data. It wrote the metadata as YAML, which has no form for a function.
workaround: >-
  Use `nnx.display(model)` or `print(model)`, which list the variables and their sizes.
reproduction: |
  import jax.numpy as jnp
  from flax import nnx

  class Positive(nnx.Param):
      def on_set_value(self, value):
          return jnp.abs(value)

  class Scale(nnx.Module):
      def __init__(self):
          self.factor = Positive(jnp.ones(3))

      def __call__(self, x):
          return x * self.factor[...]

  assert "Scale" in nnx.tabulate(Scale(), jnp.ones(3))
references:
  - https://github.com/google/flax/pull/5008
tags: [nnx]
backgroundTag: known-bug

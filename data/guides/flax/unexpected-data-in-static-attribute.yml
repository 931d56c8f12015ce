id: "60dca7e4f3cb"
repo: google/flax
slug: unexpected-data-in-static-attribute
writtenBy: model
errorMessage: "Found unexpected data on value of type {type(value)} in static attribute '{key}' of Pytree type '{type(self)}'. This is an error starting from Flax version 0.12.0.\nConsider one of the following options:\n\n1. If the attribute is meant to be static, either remove the data value or wrap it in a static container.\n2. Wrap the value with nnx.data on assignment:\n\n  _.{key} = nnx.data(...)\n\n3. Annotate the class attribute with nnx.data:\n\n  class {type(self).__name__}({base_pytree_type.__name__}):\n    {key}: {type(value).__name__} = nnx.data()\n\n4. If the container is a list or dict, try using nnx.List(...) or nnx.Dict(...) instead.\n5. Disable pytree for this class:\n\n  class {type(self).__name__}({base_pytree_type.__name__}, pytree=False):"
errorClass: ValueError
symptoms:
  - appending layers to a Python list in an NNX module fails
  - NNX model with a list of blocks broke after upgrading Flax
  - cannot keep NNX sublayers in a plain dict
documentation: >-
  After `__init__`, NNX found layers or arrays in a static attribute of the module. An attribute
  that starts as `[]` or `{}` is static, and stays so when you fill it. Releases before 0.12.0
  accepted this.
solutions:
  - cause: >-
      Layers are collected in a plain list or dict.
    fix: >-
      Start with `self.layers = nnx.List()` or `nnx.Dict()`, or wrap the finished list in
      `nnx.List`. An array that should be trained also needs `nnx.Param(...)`; `nnx.grad` skips a
      bare one. If the class belongs to a package, upgrade the package; unedited, it needs a Flax
      before 0.12.
    install: flax<0.12
    example: |
      import jax.numpy as jnp
      from flax import nnx

      # before
      class Net(nnx.Module):
          def __init__(self, rngs):
              self.layers = []
              self.layers.append(nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=rngs))

      Net(nnx.Rngs(0))

      # after
      class Net(nnx.Module):
          def __init__(self, rngs):
              self.layers = nnx.List()
              self.layers.append(nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=rngs))

      assert Net(nnx.Rngs(0)).layers[0](jnp.ones(3)).tolist() == [3.0]
references:
  - https://github.com/jax-ml/bonsai/issues/47
tags: [nnx, pytrees]
backgroundTag: nnx-graph-and-state

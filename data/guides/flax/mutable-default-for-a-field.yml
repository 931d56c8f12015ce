id: mutable-default-for-a-field
repo: google/flax
slug: mutable-default-for-a-field
writtenBy: model
errorMessage: "mutable default {type} for field {name} is not allowed: use default_factory"
errorClass: ValueError
shared: true
documentation: >-
  Linen modules and `flax.struct` classes are dataclasses, whose defaults must be hashable. Python 3.11
  widened the check from lists, dicts and sets to every unhashable value, which includes arrays.
solutions:
  - cause: >-
      A field's default is a list or dict.
    fix: >-
      Use a tuple, as in `features: tuple = (64, 64)`. For other values, write
      `dataclasses.field(default_factory=...)`.
    sign: >-
      The type is `list`, `dict` or a configuration class.
    example: |
      from flax import linen as nn

      # before
      class Net(nn.Module):
          features: list = [64, 64]

      # after
      class Net(nn.Module):
          features: tuple = (64, 64)

      assert Net().features == (64, 64)
  - cause: >-
      A field's default is a NumPy array.
    fix: >-
      Write `struct.field(default_factory=lambda: np.zeros(2))`.
    sign: >-
      The type is `ndarray`.
    when: {text: ['*ArrayImpl', '*ndarray', '*DeviceArray']}
    only: {text: ['*ArrayImpl', '*ndarray', '*DeviceArray']}
    example: |
      import numpy as np
      from flax import struct

      # before
      class State(struct.PyTreeNode):
          position: np.ndarray = np.zeros(2)

      # after
      class State(struct.PyTreeNode):
          position: np.ndarray = struct.field(default_factory=lambda: np.zeros(2))

      assert State().position.tolist() == [0.0, 0.0]
references:
  - https://github.com/google/flax/issues/1039
tags: [linen]
backgroundTag: linen-module-lifecycle

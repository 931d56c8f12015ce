id: "66f738c5de26"
repo: google/flax
slug: module-is-frozen-outside-setup
writtenBy: model
errorMessage: "Can't set {name}={val} for Module of type {module_cls}: Module instance is frozen outside of setup method."
errorClass: SetAttributeFrozenModuleError
symptoms:
  - assigning to self in __call__ of a Flax module fails
  - cannot store an intermediate value on a Linen module
  - keeping a counter as a Linen attribute does not work
documentation: >-
  Code assigned to an attribute of a Linen module outside `setup`, where the module is frozen. A
  module is copied for every `init` and `apply`, so an attribute assigned during a call would be
  lost.
solutions:
  - cause: >-
      A method other than `setup` assigns to `self`.
    fix: >-
      Use a local variable, and assign layers only in `setup()`. To get a value out, return it or record it
      with `self.sow("intermediates", name, value)`, which keeps it only if `apply` gets
      `mutable=["intermediates"]`. For state that lasts between calls, use `self.variable`. In
      `__post_init__`, assign before calling `super().__post_init__()`.
    example: |
      from flax import linen as nn

      # before
      class Net(nn.Module):
          def __call__(self, x):
              self.hidden = 2 * x
              return self.hidden + 1

      Net().apply({}, 3.0)

      # after
      class Net(nn.Module):
          def __call__(self, x):
              self.sow("intermediates", "hidden", 2 * x)
              return 2 * x + 1

      y, kept = Net().apply({}, 3.0, mutable=["intermediates"])
      assert kept["intermediates"]["hidden"] == (6.0,)
tags: [linen]
backgroundTag: linen-module-lifecycle

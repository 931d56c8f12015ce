id: "e9f0fd05ff77"
repo: google/flax
slug: frozen-dict-is-immutable
writtenBy: model
errorMessage: "FrozenDict is immutable."
errorClass: ValueError
symptoms:
  - cannot edit Flax parameters in place
  - overwriting a weight in the params dict fails
  - filling a dict of layers in setup fails
documentation: >-
  A `FrozenDict` cannot be edited in place. Older Flax returned one from `init`, and Linen still turns any
  dict assigned in `setup()` into one.
solutions:
  - cause: >-
      The code assigns into frozen parameters or variables.
    fix: >-
      Make an editable copy with `params = flax.core.unfreeze(params)`, and assign into that.
    sign: >-
      The assignment is not in `setup`.
    when: {whose: reader, unless: {function: setup}}
    example: |
      import flax

      params = flax.core.freeze({"head": {"bias": 0.0}})

      # before
      params["head"]["bias"] = 1.0

      # after
      params = flax.core.unfreeze(params)
      params["head"]["bias"] = 1.0
      assert params == {"head": {"bias": 1.0}}
  - cause: >-
      `setup` assigns an empty dict to `self` and fills it afterwards.
    fix: >-
      Build the complete dict first, for example with a comprehension, and assign it to `self` once.
    sign: >-
      The traceback goes through `setup`.
    when: {function: setup}
    example: |
      from flax import linen as nn

      # before
      class Net(nn.Module):
          def setup(self):
              self.heads = {}
              self.heads["value"] = nn.Dense(1)

      Net().bind({}).heads

      # after
      class Net(nn.Module):
          def setup(self):
              self.heads = {"value": nn.Dense(1)}

      assert Net().bind({}).heads["value"].features == 1
tags: [linen, pytrees]
backgroundTag: linen-variables

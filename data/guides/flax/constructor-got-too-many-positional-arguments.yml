id: "f079215046ca"
repo: google/flax
slug: constructor-got-too-many-positional-arguments
writtenBy: model
errorMessage: "__init__() takes {expected_num_args + 1} positional arguments but {num_args + 1} were given"
errorClass: TypeError
documentation: >-
  A Linen module takes one positional argument for each annotated field. The counts in the message include
  `self`.
solutions:
  - cause: >-
      There are more arguments than annotated fields.
    fix: >-
      Annotate every field (`width: int = 8`; a bare `width = 8` is not one), and pass `name` by keyword.
      Inputs go to the call, not the constructor.
    sign: >-
      The traceback goes through the constructor of a Linen module.
    when: {frames: flax/linen, unless: [{source: Sequential}, {frames: [flax/nnx/pytreelib.py,
      flax/nnx/object.py]}]}
    example: |
      from flax import linen as nn

      # before
      class Net(nn.Module):
          width = 8

      Net(16)

      # after
      class Net(nn.Module):
          width: int = 8

      assert Net(16).width == 16
  - cause: >-
      `nn.Sequential` got its layers one by one.
    fix: >-
      Put them in a list: `nn.Sequential([nn.Dense(8), nn.relu])`.
    sign: >-
      The failing line builds `nn.Sequential`.
    when: {source: Sequential}
    example: |
      import jax.numpy as jnp
      from flax import linen as nn

      # before
      model = nn.Sequential(nn.relu, jnp.square)

      # after
      model = nn.Sequential([nn.relu, jnp.square])
      assert model.apply({}, jnp.array([-1.0, 3.0])).tolist() == [0.0, 9.0]
  - cause: >-
      An NNX layer got `rngs` or another option by position.
    fix: >-
      Pass it by name: `nnx.Linear(3, 1, rngs=rngs)`.
    sign: >-
      The traceback goes through `flax/nnx`.
    when: {frames: [flax/nnx/pytreelib.py, flax/nnx/object.py], unless: {source: Sequential}}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      # before
      layer = nnx.Linear(3, 1, nnx.Rngs(0))

      # after
      layer = nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      assert layer(jnp.ones(3)).tolist() == [3.0]
tags: [linen, pytrees]
backgroundTag: wrong-argument-type

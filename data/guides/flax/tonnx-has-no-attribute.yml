id: tonnx-has-no-attribute
repo: google/flax
slug: tonnx-has-no-attribute
writtenBy: model
errorMessage: "'ToNNX' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  `nnx.bridge.ToNNX` holds the variables of a Linen module and runs it through `apply`. Before Flax
  0.10.7 it did not pass on any method but `__call__`. The variables appear on it only after
  `lazy_init`.
solutions:
  - cause: >-
      A method of the Linen module, such as `encode`, is called on the wrapper.
    fix: >-
      Name the method in the call: `model(x, method="encode")`. With a newer Flax, `model.encode(x)`
      works as well.
    install: flax>=0.10.7
  - cause: >-
      A layer's weights are read before they exist.
    fix: >-
      Run `model.lazy_init(x)` with an example input first. Layers that the call does not reach get no
      weights.
    sign: >-
      The name is that of a parameter or a layer.
    when: {value: name, holds: [kernel, bias, embedding, scale, Dense_*, Conv_*]}
    example: |
      import jax.numpy as jnp
      from flax import linen as nn
      from flax import nnx

      model = nnx.bridge.ToNNX(nn.Dense(2), rngs=nnx.Rngs(0))

      # before
      model.bias

      # after
      model.lazy_init(jnp.ones(3))
      assert model.bias[...].tolist() == [0.0, 0.0]
references:
  - https://github.com/google/flax/issues/4758
tags: [nnx, linen]
backgroundTag: nnx-graph-and-state

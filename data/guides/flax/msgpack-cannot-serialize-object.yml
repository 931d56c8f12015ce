id: msgpack-cannot-serialize-object
repo: google/flax
slug: msgpack-cannot-serialize-object
writtenBy: model
errorMessage: "can not serialize '{type}' object"
errorClass: TypeError
shared: true
documentation: >-
  Flax's msgpack format stores nested dicts of arrays and plain values. `to_bytes` first converts lists,
  named tuples and Flax dataclasses to such dicts; other objects reach msgpack unchanged.
solutions:
  - cause: >-
      The tree holds a model, an NNX `State` or another object that is not plain data.
    fix: >-
      Save the weights alone. For NNX, that is `to_bytes(nnx.to_pure_dict(nnx.state(model, nnx.Param)))`;
      for Linen, the variables. Mark a function in a Flax dataclass with `struct.field(pytree_node=False)`.
    sign: >-
      The type is `State`, `function` or your model's class.
    example: |
      import jax.numpy as jnp
      from flax import nnx, serialization

      model = nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      x = jnp.ones((1, 3))

      # before
      serialization.to_bytes(nnx.state(model))

      # after
      data = serialization.to_bytes(nnx.to_pure_dict(nnx.state(model, nnx.Param)))
      assert serialization.msgpack_restore(data)["kernel"].tolist() == [[1.0]] * 3
  - cause: >-
      `msgpack_serialize` was called on something that needs converting first.
    fix: >-
      Call `flax.serialization.to_bytes`, which does both steps.
    sign: >-
      The type is `TrainState`, `FrozenDict` or `tuple`.
    when: {value: type, holds: [TrainState, FrozenDict, tuple], unless: {function: to_bytes}}
    only: {value: type, holds: ['*TrainState', FrozenDict, tuple]}
    example: |
      import jax.numpy as jnp
      import optax
      from flax import serialization
      from flax.training.train_state import TrainState

      state = TrainState.create(apply_fn=None, params={"w": jnp.ones(1)}, tx=optax.sgd(0.5))

      # before
      serialization.msgpack_serialize(state)

      # after
      data = serialization.to_bytes(state)
      assert serialization.from_bytes(state, data).params["w"].tolist() == [1.0]
tags: [serialization]
backgroundTag: checkpoint-saving

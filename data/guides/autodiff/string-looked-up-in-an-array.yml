id: "896ec76b63f4"
repo: jax-ml/jax
slug: string-looked-up-in-an-array
writtenBy: model
errorMessage: "Array.__contains__: unsupported operand type {type(other)}."
errorClass: TypeError
documentation: >-
  Code evaluated `something in array`, and a JAX array can only be searched for a number. When the
  type is `str`, the code was looking for a key in a dictionary, so an array has arrived where
  parameters or gradients belong.
triggerScenarios: >-
  The batch and the parameters changed places, in a call of `apply` or in the loss function given to
  `jax.grad`.
solutions:
  - cause: An array stands where a Linen model's variables belong.
    fix: >-
      Pass the variables first and the input second: `model.apply(variables, x)`, or
      `model.apply({"params": params}, x)`. If the line already looks so, check the order of the
      arguments of the function around it.
    sign: The failing line calls `apply`.
    when: {source: [apply(, apply_fn(], unless: {function: apply_gradients}}
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      model = nn.Dense(1)
      x = jnp.ones((2, 3))
      variables = model.init(jax.random.key(0), x)

      # before
      model.apply(x, variables)

      # after
      assert jnp.allclose(model.apply(variables, x), x @ variables["params"]["kernel"])
  - cause: >-
      `apply_gradients` got one array, usually the gradient of the batch.
    fix: >-
      `jax.grad` differentiates the first argument, so put the parameters first or pass `argnums=1`.
      If your parameters really are a single array, wrap it in a dictionary before creating the
      `TrainState`.
    sign: The traceback goes through `apply_gradients`.
    when: {function: apply_gradients}
    only: {caller: apply_gradients}
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from flax.training.train_state import TrainState

      state = TrainState.create(apply_fn=None, params={"w": jnp.array(1.0)}, tx=optax.sgd(0.5))
      x = jnp.array([1.0, 2.0])

      def loss(x, params):
          return jnp.sum(params["w"] * x)

      # before
      state.apply_gradients(grads=jax.grad(loss)(x, state.params))

      # after
      state = state.apply_gradients(grads=jax.grad(loss, argnums=1)(x, state.params))
      assert state.params["w"] == -0.5
  - cause: A test such as `"key" in batch` got an array in place of a dictionary.
    fix: >-
      Pass the whole dictionary and not one of its entries, and compare the order of the arguments
      with the signature.
    sign: The failing line tests for a key with `in`.
    when:
      source: ['" in', ''' in', '" not in', ''' not in']
      whose: reader
      unless: {source: [apply(, apply_fn(]}
    example: |
      import jax.numpy as jnp

      batch = {"image": jnp.ones(2)}

      def has_mask(batch):
          return "mask" in batch

      # before
      has_mask(batch["image"])

      # after
      assert not has_mask(batch)
tags: [autodiff, pytrees]
backgroundTag: wrong-argument-type

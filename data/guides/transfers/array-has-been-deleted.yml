id: "5fdc95200509"
repo: jax-ml/jax
slug: array-has-been-deleted
writtenBy: model
errorMessage: "Array has been deleted with shape={type}."
wordings:
  - "Array has been deleted."
  - "DeviceArray has been deleted."
  - "ShardedDeviceArray has been deleted."
  - "GlobalDeviceArray has been deleted."
errorClass: RuntimeError
common: 2
symptoms:
  - donation
  - donate_argnums
  - old parameters are gone after the train step
  - cannot read an input after donating it to jit
  - saved copy of the best weights is unusable after an update
documentation: >-
  The array was used after its device buffer had been deleted, nearly always because it was donated
  to a jitted function. A function compiled with `donate_argnums` or `donate_argnames` may overwrite
  that buffer with its result, while the Python object lives on. The traceback
  shows the later use, so look for the donating call before that line.
triggerScenarios: >-
  A second name for the old state, such as the best parameters so far or a target network, is kept
  across a donating step. The step's result is not assigned back. A background checkpoint or logger
  reads the state after the next step has begun. Something called `.delete()`.
commonSituations: >-
  Using a Keras model's weights after an interrupted `fit`, or running a notebook cell again with
  state that its first run donated.
solutions:
  - cause: Another variable still refers to arrays that were donated to a jitted step.
    fix: >-
      Copy what must outlive the step, before the step: `best = jax.tree.map(jnp.copy, params)`.
      Neither assignment nor `jax.device_put` makes a copy. If you did not mean to use the old
      value, assign the result back, as in `state = step(state)`.
    sign: The failing line uses a saved value, such as the best so far or a target network.
    when: {source: [best*, target_*, ema, ema_*, old_*, prev_*], unless: {frames: flax/nnx/nn}}
    example: |
      import jax
      import jax.numpy as jnp

      step = jax.jit(lambda params: params - 0.5, donate_argnums=0)
      params = jnp.ones(3)

      # before
      best = params
      params = step(params)
      print(best)

      # after
      best = jax.tree.map(jnp.copy, params)
      params = step(params)
      assert (best - params).tolist() == [0.5, 0.5, 0.5]
  - cause: An array that was donated to a jitted function is used again.
    fix: >-
      Assign the returned value back, as in `state = step(state)`, and use only that from then on.
      What must outlive the step needs a real copy first: `jax.tree.map(jnp.copy, state)`. Keep
      arguments that you reuse, such as the batch, out of `donate_argnums`. A state that is already
      lost must be loaded or initialised again.
    sign: Short of a call to `delete()`, it is donation that deletes an array.
    when:
      text: has been deleted
      unless: [{source: [best*, target_*, ema, ema_*, old_*, prev_*]}, {frames: flax/nnx/nn}]
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      step = jax.jit(lambda params: optax.apply_updates(params, {"w": -0.5}), donate_argnums=0)
      params = {"w": jnp.ones(2)}

      # before
      step(params)
      print(params["w"] * 2)

      # after
      params = step(params)
      assert params["w"].tolist() == [0.5, 0.5]
  - cause: An NNX model still holds the arrays that were donated with its state.
    fix: >-
      Write the new state back with `nnx.update(model, state)` before you use the model. If this
      model should keep the old weights, donate a copy: `jax.tree.map(jnp.copy, state)`. If the
      shape in the message is the batch's, stop donating the batch.
    sign: The traceback goes through an NNX layer.
    when: {frames: flax/nnx/nn}
    only: {paste: [flax, nnx]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      model = nnx.Linear(2, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      step = jax.jit(lambda state: jax.tree.map(lambda p: p + 1, state), donate_argnums=0)
      state = step(nnx.state(model))

      # before
      model(jnp.ones(2))

      # after
      nnx.update(model, state)
      assert model(jnp.ones(2)).tolist() == [5.0]
preventionTips:
  - >-
    `x.is_deleted()` is safe on any array, so you can use it to find the call that consumes one.
references:
  - https://github.com/talmolab/track-mjx/issues/192
tags: [transfers, jit]
backgroundTag: deleted-or-donated-buffer

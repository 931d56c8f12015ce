id: batch-norm-called-without-state
repo: patrick-kidger/equinox
slug: batch-norm-called-without-state
writtenBy: model
errorMessage: "BatchNorm.__call__() missing 1 required positional argument: 'state'"
wordings:
  - "SpectralNorm.__call__() missing 1 required positional argument: 'state'"
errorClass: TypeError
symptoms:
  - Equinox batch normalization fails when called with just the input
  - cannot use BatchNorm like an ordinary Equinox layer
  - forgot to pass the running statistics to the layer
documentation: >-
  Modules cannot change, so a stateful layer keeps its running statistics in a separate object. It takes
  that state with its input and returns a new one with its output.
triggerScenarios: '`x = self.norm(x)`, as for a layer without state.'
solutions:
  - cause: The layer is called with its input alone.
    fix: >-
      Build the model with `model, state = eqx.nn.make_with_state(Model)(...)` and call `x, state = self.norm(x,
      state)`. Map it with `jax.vmap(model, in_axes=(0, None), out_axes=(0, None), axis_name="batch")`.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      norm, state = eqx.nn.make_with_state(eqx.nn.BatchNorm)(1, "batch", mode="ema")
      x = jnp.array([[1.0], [3.0]])

      # before
      jax.vmap(norm, axis_name="batch")(x)

      # after
      batched = jax.vmap(norm, in_axes=(0, None), out_axes=(0, None), axis_name="batch")
      y, state = batched(x, state)
      assert jnp.allclose(y.ravel(), jnp.array([-1.0, 1.0]), atol=1e-3)
tags: [layers]
backgroundTag: equinox-state

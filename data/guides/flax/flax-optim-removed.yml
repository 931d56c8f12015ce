id: flax-optim-removed
repo: google/flax
slug: flax-optim-removed
writtenBy: model
errorMessage: "cannot import name 'optim' from 'flax'"
wordings:
  - "module 'flax' has no attribute 'optim'"
  - "No module named 'flax.optim'"
errorClass: ImportError
symptoms:
  - old Flax optimizer code no longer runs
  - flax.optim.Adam is gone after upgrading
  - old tutorial imports optimizers from Flax and fails
documentation: >-
  The code imports `flax.optim`, which Flax 0.6.0 removed in favour of Optax. Flax 0.5.3 is the last
  release that has it.
solutions:
  - cause: >-
      The code was written for `flax.optim`.
    fix: >-
      Use `TrainState.create(apply_fn=model.apply, params=params, tx=tx)` with the matching Optax
      optimizer and the old settings: `optax.adam(lr)` for `Adam`, but `optax.adamw` if it had a
      `weight_decay`. A rate that was passed at each step becomes a schedule. `optimizer.target`
      becomes `state.params`, and `apply_gradient(g)` becomes `state =
      state.apply_gradients(grads=g)`. Unchanged code needs Flax 0.5.3, which still takes an
      optimizer step on JAX 0.4.13.
    install: [flax==0.5.3, jax==0.4.13]
    example: |
      import jax.numpy as jnp
      import optax
      from flax.training.train_state import TrainState

      # before
      from flax import optim

      # after
      state = TrainState.create(apply_fn=None, params={"w": jnp.ones(1)}, tx=optax.sgd(0.5))
      state = state.apply_gradients(grads={"w": jnp.ones(1)})
      assert state.params["w"].tolist() == [0.5]
references:
  - https://github.com/google-research/scenic/issues/476
  - https://github.com/google-research/jax3d/issues/116
tags: [deprecations]
backgroundTag: removed-api

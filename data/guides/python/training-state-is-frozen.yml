id: training-state-is-frozen
repo: jax-ml/jax
slug: training-state-is-frozen
writtenBy: model
errorMessage: "cannot assign to field 'params'"
wordings:
  - "cannot assign to field 'batch_stats'"
  - "cannot assign to field 'opt_state'"
  - "cannot assign to field 'step'"
  - "cannot assign to field 'key'"
  - "cannot assign to field 'rng'"
  - "cannot assign to field 'ema_params'"
errorClass: FrozenInstanceError
needsEvidence: true
documentation: >-
  `TrainState` and the classes made by `flax.struct.dataclass` are frozen dataclasses. A step makes a new
  state, and never changes the old one.
solutions:
  - cause: >-
      A field of a frozen training state is assigned in place.
    fix: >-
      Make a changed copy, and return it from the step: `state = state.replace(params=params)`. For a plain
      frozen dataclass, write `state = dataclasses.replace(state, params=params)`.
    sign: >-
      The failing line assigns a field of the state.
    when:
      - {caller: ['*state.params', '*state.batch_stats', '*state.opt_state', '*state.ema_params'],
         unless: {paste: [eqx, equinox]}}
      - {caller: ['*state.step', '*state.key', '*state.rng'], paste: [jax, jnp, flax, optax,
         train_step], unless: {paste: [eqx, equinox]}}
    example: |
      import optax
      from flax.training.train_state import TrainState

      state = TrainState.create(apply_fn=None, params={"w": 1.0}, tx=optax.sgd(0.5))

      # before
      state.params = {"w": 2.0}

      # after
      state = state.replace(params={"w": 2.0})
      assert state.params == {"w": 2.0}
tags: [pytrees]
backgroundTag: wrong-state

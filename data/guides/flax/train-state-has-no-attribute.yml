id: train-state-has-no-attribute
repo: google/flax
slug: train-state-has-no-attribute
writtenBy: model
errorMessage: "'TrainState' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  `TrainState` has five fields: `step`, `apply_fn`, `params`, `tx` and `opt_state`. Anything more needs a
  subclass.
solutions:
  - cause: >-
      The code reads a field that the state's class lacks, such as `batch_stats`.
    fix: >-
      Subclass `TrainState`, annotate the extra field, and create the state from that subclass. If the class
      is your own, add the field to it or correct the name.
    sign: >-
      The name is not one of the class's fields.
    when: {text: has no attribute, unless: [{text: ["attribute '_replace'", "attribute 'replace'"]},
      {value: name, holds: [apply, model, update, optimizer, apply_gradient, apply_updates, weights]}]}
    example: |
      import optax
      from flax.training.train_state import TrainState

      settings = dict(apply_fn=None, params={}, tx=optax.sgd(0.5))

      # before
      TrainState.create(**settings).batch_stats

      # after
      class State(TrainState):
          batch_stats: dict

      assert State.create(**settings, batch_stats={"mean": 0.0}).batch_stats == {"mean": 0.0}
  - cause: >-
      The state is copied with a method that its class does not have.
    fix: >-
      Write `dataclasses.replace(state, params=params)`, which works for every dataclass, Flax's
      `TrainState` included. `_replace` is only for a `NamedTuple`.
    sign: >-
      The missing method is `_replace` or `replace`.
    when: {text: ["attribute '_replace'", "attribute 'replace'"]}
    only: {text: [_replace, replace]}
    example: |
      import dataclasses
      import optax
      from flax.training.train_state import TrainState

      state = TrainState.create(apply_fn=None, params={"w": 1.0}, tx=optax.sgd(0.5))

      # before
      state = state._replace(step=3)

      # after
      state = dataclasses.replace(state, step=3)
      assert state.step == 3
  - cause: >-
      The code uses a name from another API.
    fix: >-
      Call the model through `state.apply_fn`, read the weights from `state.params`, and take a step with
      `state = state.apply_gradients(grads=grads)`.
    sign: >-
      The name is one that other libraries give to the model or the step.
    when: {value: name, holds: [apply, model, update, optimizer, apply_gradient, apply_updates, weights]}
    example: |
      import optax
      from flax.training.train_state import TrainState

      state = TrainState.create(apply_fn=None, params={"w": 1.0}, tx=optax.sgd(0.5))

      # before
      state = state.update(grads={"w": 1.0})

      # after
      state = state.apply_gradients(grads={"w": 1.0})
      assert state.params["w"] == 0.5
tags: [linen]
backgroundTag: linen-variables

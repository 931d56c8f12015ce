id: state-has-no-replace
repo: jax-ml/jax
slug: state-has-no-replace
writtenBy: model
errorMessage: "'{type}' object has no attribute '_replace'"
wordings:
  - "'{type}' object has no attribute 'replace'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  Each kind of immutable record has its own way to make a changed copy.
solutions:
  - cause: >-
      The state is copied with the method of another kind of class.
    fix: >-
      Use `state._replace(...)` for a `NamedTuple`, and `dataclasses.replace(state, ...)` for any dataclass.
      Only Flax's and Chex's dataclasses have `state.replace(...)`.
    sign: >-
      The missing method is `replace` or `_replace`.
    when:
      - {source: ['.replace(', '._replace('], whose: reader, paste: [jax, jnp, lax, nnx, flax, optax,
         haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn], unless: {value: type,
         holds: [NoneType, str, int, float, bool, tuple, list, dict, function, module, type, ndarray,
         '*ArrayImpl', '*Tracer', TrainState, '*Path']}}
      - {source: ['.replace(', '._replace('], whose: reader, variables: [': float32[', '{float32[',
         ': int32['], unless: {value: type, holds: [NoneType, str, int, float, bool, tuple, list, dict,
         function, module, type, ndarray, '*ArrayImpl', '*Tracer', TrainState, '*Path']}}
    example: |
      from typing import NamedTuple
      import jax
      import jax.numpy as jnp

      class State(NamedTuple):
          x: jax.Array

      state = State(jnp.zeros(1))

      # before
      state = state.replace(x=jnp.ones(1))

      # after
      state = state._replace(x=jnp.ones(1))
      assert state.x.tolist() == [1.0]
tags: [pytrees]
backgroundTag: wrong-state

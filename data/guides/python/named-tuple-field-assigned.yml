id: named-tuple-field-assigned
repo: jax-ml/jax
slug: named-tuple-field-assigned
writtenBy: model
errorMessage: "can't set attribute"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  The fields of a `NamedTuple` are read-only. Optax's states are such tuples, as are many states written for
  `scan`.
solutions:
  - cause: >-
      A field of a `NamedTuple` is assigned in place.
    fix: >-
      Make a changed copy, and use or return it: `state = state._replace(position=position)`.
    sign: >-
      Your own line assigns an attribute, in code that uses JAX.
    when:
      - {whose: reader, source: ['='], paste: [jax, jnp, lax, nnx, flax, optax, haiku, numpyro, eqx,
         equinox, value_and_grad, opt_state, apply_fn]}
      - {whose: reader, source: ['='], variables: [': float32[', '{float32[', ': int32[']}
    example: |
      from typing import NamedTuple
      import jax
      import jax.numpy as jnp

      class State(NamedTuple):
          position: jax.Array

      state = State(jnp.zeros(1))

      # before
      state.position = jnp.ones(1)

      # after
      state = state._replace(position=jnp.ones(1))
      assert state.position.tolist() == [1.0]
tags: [pytrees]
backgroundTag: wrong-state
